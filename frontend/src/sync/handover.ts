// Keeps the ordinary saves those of whoever is here, so that no game need know of accounts.
// Every tab does this on hearing of a change, so each step may be repeated.
import { lastPlayer } from "../account/saves/lastPlayer";
import { forgetRankedScores, otherPlayerOf } from "../games/four-throws/saves/rankedScores";
import { playedTurns } from "../games/four-throws/saves/turns";
import { dayAt } from "../lib/days";
import { hasRoomFor } from "../lib/save";
import { discardDamage } from "../lib/storage";
import { SECTIONS } from "../progress";
import { forgetRemembered } from "../puzzles";
import { firstOfEach, knownMarks, markOf, ownEntries, unsentEntries } from "./entries";
import { takeIn } from "./merge";
import { type Link, ledger, newLink } from "./saves/ledger";
import { stashes } from "./saves/stashes";
import { clearTables, gamesInPlay, putBack, rememberToday } from "./tables";

export function accountHere(): string | undefined {
  const { player } = lastPlayer.read();
  return player && !player.guest ? player.id : undefined;
}

export function decide(account: string, agrees: boolean): void {
  const { link } = ledger.read();
  if (!agrees && link?.account === account) withdraw(link);
  ledger.update((all) => ({ ...all, agreed: { ...all.agreed, [account]: agrees } }));
  handOver();
}

/** Says whether it took an account's progress off the screen. */
export function handOver(): boolean {
  for (const save of [ledger, stashes]) if (save.fault() === "unreadable") discardDamage(save, []);
  const { player, deleted } = lastPlayer.read();
  if (player === undefined || ledger.fault() || stashes.fault()) return false;
  forgetRemembered(dayAt(Date.now()));
  if (deleted) forgetRankedScores(deleted);

  const here = accountHere();
  const { link, agreed } = ledger.read();
  if (here && agreed[here] === false) askOthersAgain();
  if (link?.account === here) return false;
  const leaves = link !== undefined && link.account !== deleted;
  if (leaves) leave(link);
  else if (link) release();
  if (here && (ledger.read().agreed[here] ?? isUnplayed())) arrive(here);
  return leaves;
}

/** With nobody's games here, the account's can be fetched before the player has answered. */
function isUnplayed(): boolean {
  const games = ownEntries().length + Object.keys(gamesInPlay()).length;
  return games === 0 && hasRoomFor("") && !SECTIONS.some(({ save }) => save.fault());
}

/** What the account has is dropped, since its return brings that back. */
function leave(link: Link): void {
  const before = stashes.read()[link.account];
  const stash = {
    ...before,
    unsent: firstOfEach([...(before?.unsent ?? []), ...unsentEntries(link)]),
    inPlay: { ...before?.inPlay, ...gamesInPlay() },
  };
  const isEmpty = stash.unsent.length + Object.keys(stash.inPlay).length === 0;
  rememberToday();
  move(
    stash,
    () => isEmpty || stashes.update((all) => ({ ...all, [link.account]: stash })),
    () => {
      clearTables();
      for (const { save } of SECTIONS) save.update(() => ({}));
    },
  );
  ledger.update((all) => ({ ...all, link: undefined }));
}

/** The account's records leave a device that stops syncing. The rest become the device's own. */
function withdraw(link: Link): void {
  const known = knownMarks(link);
  rememberToday();
  for (const { name: section, save } of SECTIONS) {
    save.update((own) =>
      Object.fromEntries(Object.entries(own).filter(([id]) => !known.has(markOf({ section, id })))),
    );
  }
  ledger.update((all) => ({ ...all, link: undefined }));
}

/** A deleted account has no copy left but this one, which becomes the device's own. */
function release(): void {
  askOthersAgain();
  ledger.update((all) => ({ ...all, link: undefined }));
}

/** The device holds one player's games as its own, and they must join no account unasked. */
function askOthersAgain(): void {
  ledger.update((all) => {
    const refusals = Object.entries(all.agreed).filter(([, agrees]) => !agrees);
    const isSame = refusals.length === Object.keys(all.agreed).length;
    return isSame ? all : { ...all, agreed: Object.fromEntries(refusals) };
  });
}

/** Whatever was played signed out is in the saves, and so joins the account. */
function arrive(account: string): void {
  stashOthersRankedTurns(account);
  const stash = stashes.read()[account];
  if (stash) {
    move(
      stash,
      () => {
        takeIn(stash.unsent);
        putBack(stash.inPlay);
      },
      () => stashes.update(({ [account]: _, ...others }) => others),
    );
  }
  ledger.update((all) => ({ ...all, link: newLink(account) }));
}

/** An account that never agreed leaves its games behind. Its ranked turns are still its own. */
function stashOthersRankedTurns(account: string): void {
  for (const [id, value] of Object.entries(playedTurns.read())) {
    const other = value.mode === "ranked" && otherPlayerOf(value.day, value, account);
    if (!other) continue;
    stashes.update((all) => {
      const before = all[other] ?? { unsent: [], inPlay: {} };
      const unsent = firstOfEach([...before.unsent, { section: "turns", id, value }]);
      return { ...all, [other]: { ...before, unsent } };
    });
    playedTurns.update(({ [id]: _, ...others }) => others);
  }
}

/** Copies before it removes, unless the storage has no room for both. */
function move(load: object, copy: () => void, remove: () => void): void {
  const steps = hasRoomFor(JSON.stringify(load)) ? [copy, remove] : [remove, copy];
  for (const step of steps) step();
}
