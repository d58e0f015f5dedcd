// Versions 0.1 and 0.2 had one set of saves, under the plain keys. This gives each account its part.
// Every step copies before it removes, and may be cut short, find no room, or be repeated.

import * as v from "valibot";
import { turnScore } from "../../../games/four-throws/rules";
import { soloTurns } from "../../../games/four-throws/saves/solo";
import { playedTurns } from "../../../games/four-throws/saves/turns";
import { hasRoomFor } from "../../../lib/saves/freeSpace";
import { NOBODY, namedKey, type Owner, PLAIN, plainOwner } from "../../../lib/saves/owner";
import { lastPlayer, legacySync } from "../../../lib/saves/player";
import { begunDays, PUZZLES_A_DAY, puzzleDays } from "../../puzzles";
import { OWN_SAVES } from "../records/sections";
import { spend } from "./claim";
import { entriesOf, isReadable } from "./entries";
import { gamesIn, gamesOnTables, takeOffTable } from "./gamesInPlay";
import { copyToTable, moveEntries, moveNotes, NOTES, removeEntries } from "./move";
import { accounts, noteAccount, notesOn } from "./saves/accounts";
import { rankedScores, type Stash, stashes } from "./saves/earlier";
import { logStateSchema, logStates, NEW_LOG_STATE } from "./saves/logState";

const answersSchema = v.object({ agreed: v.record(v.string(), v.boolean()) });

export function upgrade(): void {
  const heir = plainOwner();
  // What goes below is how the heir was known.
  if (heir !== NOBODY) notePlainOwner(heir);
  if (stashes.fault() === "unreadable") stashes.erase();
  if (hasRoomFor(" ".repeat(100))) stashes.update((all) => ({ ...all }));

  if (legacySync.read()) dropReminders(heir);
  returnRankedTurns(heir);
  returnPuzzleNotes(heir);
  if (legacySync.read() || legacySync.fault()) importLegacySync(heir);
  if (heir !== NOBODY && !legacySync.read() && moveSet(heir)) notePlainOwner(NOBODY);
  for (const [account, stash] of Object.entries(stashes.read())) unpack(account, stash);
}

function notePlainOwner(plainOwner: Owner): void {
  lastPlayer.update((last) => (last.plainOwner === plainOwner ? last : { ...last, plainOwner }));
}

/** An account that signed out left copies of its dailies, which showed its results to the next person. */
function dropReminders(heir: Owner): void {
  const casual = soloTurns.casual.of(heir);
  const turn = casual.read();
  if (turn?.finished && !playedTurns.of(heir).read()[`casual:${turn.day}`]) {
    spend(heir, [`casual:${turn.day}`]);
    casual.erase();
  }
  for (const [day, { columns }] of Object.entries(begunDays.of(heir).read())) {
    if (columns.length < PUZZLES_A_DAY) continue;
    if (!puzzleDays.of(heir).read()[day]) spend(heir, [day]);
    begunDays.of(heir).update(({ [day]: _, ...others }) => others);
  }
}

/** An account that did not sync left its ranked turns behind. */
function returnRankedTurns(heir: Owner): void {
  const days = Object.entries(rankedScores.read());
  const returned = days.map(([day, scores]) => {
    const id = `ranked:${day}`;
    const value = playedTurns.of(heir).read()[id];
    const players = Object.keys(scores).filter(
      (each) => value && scores[each] === turnScore(value),
    );
    if (!players[0] || players.includes(heir)) return true;
    return moveEntries([{ section: "turns", id, value }], players[0], (moved) =>
      removeEntries(moved, heir),
    );
  });
  if (days.length > 0 && returned.every(Boolean)) rankedScores.erase();
}

/** These named their account, and lay among everyone's. */
function returnPuzzleNotes(heir: Owner): void {
  for (const name of ["puzzles-begun", "puzzles-sent"] as const) {
    for (const [day, { account, accounts }] of Object.entries(NOTES[name].of(heir).read())) {
      const named = [account, accounts].flat().filter((each) => typeof each === "string");
      if (named[0] && !named.includes(heir))
        moveNotes(name, heir, named[0], (each) => each === day);
    }
  }
}

function importLegacySync(heir: Owner): void {
  const old: { link?: object } | null = legacySync.read();
  const link = v.safeParse(logStateSchema, old?.link);
  // Without its link, a set only reads the account's log again.
  if (
    link.success &&
    logStates.of(heir).read() === NEW_LOG_STATE &&
    hasRoomFor(JSON.stringify(link))
  ) {
    logStates.of(heir).update(() => link.output);
  }
  for (const [account, keeps] of Object.entries(v.is(answersSchema, old) ? old.agreed : {})) {
    if (notesOn(account).keeps === undefined) noteAccount(account, { keeps });
  }
  if (accounts.isStored() && lastPlayer.isStored()) legacySync.erase();
}

/** Says whether the plain keys now hold nothing of the account's. */
function moveSet(heir: Owner): boolean {
  const moved = OWN_SAVES.map((name) => rename(namedKey(name, PLAIN), namedKey(name, heir)));
  if (!moved.every(Boolean)) return false;
  // Both keys are in use where a tab of 0.2 went on writing to the plain one.
  if (!moveEntries(entriesOf(PLAIN), heir, (entries) => removeEntries(entries, PLAIN)))
    return false;
  for (const game of gamesOnTables(PLAIN)) if (copyToTable(game, heir)) takeOffTable(game, PLAIN);
  for (const name of ["matches", "puzzles-sent"] as const) moveNotes(name, PLAIN, heir);
  return true;
}

/** It moves the text unread, so a save that is damaged or a newer version's goes whole. */
function rename(from: string, to: string): boolean {
  try {
    const text = localStorage.getItem(from);
    if (text === null) return true;
    if (localStorage.getItem(to) === null) localStorage.setItem(to, text);
    if (localStorage.getItem(to) === text) localStorage.removeItem(from);
    return true;
  } catch {
    return false;
  }
}

/** A game whose table is taken waits here until it is free. */
function unpack(account: string, stash: Stash): void {
  function change(rest: (stash: Stash) => Stash): void {
    stashes.update(({ [account]: before = stash, ...others }) => {
      const after = rest(before);
      const isEmpty = after.unsent.length + Object.keys(after.inPlay).length === 0;
      return isEmpty ? others : { ...others, [account]: after };
    });
  }
  moveEntries(stash.unsent.filter(isReadable), account, (moved) => {
    const gone = new Set(moved.map(({ section, id }) => `${section}/${id}`));
    change((rest) => ({
      ...rest,
      unsent: rest.unsent.filter(({ section, id }) => !gone.has(`${section}/${id}`)),
    }));
  });
  for (const [name, saved] of Object.entries(stash.inPlay)) {
    const copied = gamesIn(name, saved, account).map((game) => copyToTable(game, account));
    if (!copied.every(Boolean)) continue;
    change(({ inPlay: { [name]: _, ...inPlay }, ...rest }) => ({ ...rest, inPlay }));
  }
}
