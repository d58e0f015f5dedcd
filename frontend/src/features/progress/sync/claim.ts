// Games in another set that may be an account's: those played signed out, and those of an earlier
// account at its mailbox. They change hands only here, on the player's word.
import { latestOverview } from "../../../account/player";
import { addDays, dayAt } from "../../../lib/days";
import { NOBODY, type Owner } from "../../../lib/saves/owner";
import { spentGoes } from "../../../lib/saves/spent";
import { fingerprint, isGame } from "../records/merge";
import { progressOf } from "../records/sections";
import { entriesOf, marksIn } from "./entries";
import { type GameInPlay, gameInTheWay, gamesOnTables, takeOffTable } from "./gamesInPlay";
import { copyToTable, moveEntries, moveNotes, removeEntries } from "./move";
import { accounts, noteAccount, notesOn } from "./saves/accounts";
import { type LogRecord, logStates } from "./saves/logState";

export interface Games {
  readonly from: Owner;
  readonly entries: readonly LogRecord[];
  readonly inPlay: readonly GameInPlay[];
}

export function gamesOf(from: Owner): Games {
  return {
    from,
    entries: entriesOf(from),
    inPlay: gamesOnTables(from).filter(({ over }) => !over),
  };
}

const isPartOf = (game: GameInPlay, { id }: LogRecord): boolean => id.startsWith(`${game.id}/`);

/** A match in play counts once, though its finished games are recorded too. */
export function countOf({ entries, inPlay }: Games): number {
  const isCounted = (entry: LogRecord) =>
    isGame(entry.section, entry.value) && !inPlay.some((game) => isPartOf(game, entry));
  return entries.filter(isCounted).length + inPlay.length;
}

const markIn = (from: Owner, game: LogRecord | GameInPlay): string =>
  fingerprint(`${from}/${"section" in game ? game.section : game.table}/${game.id}`);

/** Notes the mailbox of the account that the server last named. */
export function noteMailbox(): void {
  const overview = latestOverview.read();
  if (!overview?.player || !overview.mailbox) return;
  const [{ id }, mailbox] = [overview.player, fingerprint(overview.mailbox)];
  if (notesOn(id).mailbox !== mailbox) noteAccount(id, { mailbox });
}

function sourcesFor(account: string): Owner[] {
  const { mailbox } = notesOn(account);
  const earlier = Object.keys(accounts.read()).filter(
    (id) => id !== account && mailbox && notesOn(id).mailbox === mailbox,
  );
  return [...earlier, NOBODY];
}

function openTo(account: string, marks = ""): Games[] {
  const closed = marksIn(`${notesOn(account).guests ?? ""} ${marks}`);
  return sourcesFor(account)
    .map(gamesOf)
    .map(({ from, entries, inPlay }) => {
      const isOpen = (game: LogRecord | GameInPlay) => !closed.has(markIn(from, game));
      return { from, entries: entries.filter(isOpen), inPlay: inPlay.filter(isOpen) };
    });
}

/** The next games that the account has not been asked about. */
export function offerTo(account: string): Games | undefined {
  return openTo(account, notesOn(account).left).find((games) => countOf(games) > 0);
}

/** How many games it could be asked about, whatever it has answered. */
export function countOffered(account: string): number {
  return openTo(account).reduce((sum, games) => sum + countOf(games), 0);
}

export function askAgain(account: string): void {
  noteAccount(account, { left: undefined });
}

/** They stay where they are, and this account is not asked about them again. */
export function leave(account: string, { from, entries, inPlay }: Games): void {
  const marks = [...entries, ...inPlay].map((game) => markIn(from, game));
  const left = new Set([...marksIn(notesOn(account).left), ...marks]);
  if (marks.length > 0) noteAccount(account, { left: [...left].join(" ") });
}

/** A guest's online matches move only with their seats, so this account is never offered them. */
export function leaveToGuest(account: string): void {
  const games = gamesOf(NOBODY);
  leave(account, games);
  const online = games.entries.filter(isOnline).map((entry) => markIn(NOBODY, entry));
  if (online.length > 0) noteAccount(account, { guests: online.join(" ") });
}

function isOnline({ section, id, value }: LogRecord): boolean {
  if (section === "games") return (value as { opponent: string }).opponent === "online";
  return section === "matchResults" || id.startsWith("match:");
}

const isGo = ({ section }: LogRecord): boolean => section === "turns" || section === "puzzles";

/** A game stays behind if it would bury the account's own, or be buried by it. */
export function claim(account: string, games: Games): "moved" | "tableTaken" | "noRoom" {
  const { from } = games;
  const own = gamesOf(account);
  const done = new Set(own.entries.filter(isGo).map(({ id }) => id));
  const begun = new Set(own.inPlay.map(({ id }) => id).filter((id) => !done.has(id)));
  const staying = games.inPlay.filter(
    (game) => done.has(game.id) || (gameInTheWay(game, account) && !copyToTable(game, account)),
  );
  const parts = games.entries.filter(
    (entry) =>
      (isGo(entry) && begun.has(entry.id)) || staying.some((game) => isPartOf(game, entry)),
  );
  const entries = games.entries.filter((entry) => !parts.includes(entry));
  leave(account, { from, entries: parts, inPlay: staying });

  // Should that account ever come back, it must fetch what has left its set.
  if (from !== NOBODY) logStates.of(from).erase();

  // The account's own go at a day's puzzles stands, and is the only one that is ever sent.
  const { puzzles: answered = {} } = progressOf(account);
  const allMoved = moveEntries(entries, account, (moved) => {
    const ids = new Set(moved.map(({ id }) => id));
    moveNotes("puzzles-sent", from, account, (day) => ids.has(day) && !(day in answered));
    for (const game of gamesOnTables(from)) {
      if (!game.over || !ids.has(game.id)) continue;
      copyToTable(game, account);
      takeOffTable(game, from);
    }
    spend(from, [...ids]);
    removeEntries(moved, from);
  });
  const moving = games.inPlay.filter((game) => !staying.includes(game));
  if (!allMoved || !moving.every((game) => moveGame(game, from, account))) return "noRoom";
  if (from !== NOBODY) moveNotes("matches", from, account);
  return staying.length + parts.length > 0 ? "tableTaken" : "moved";
}

function moveGame(game: GameInPlay, from: Owner, to: Owner): boolean {
  if (!copyToTable(game, to)) return false;
  spend(from, [game.id]);
  takeOffTable(game, from);
  return true;
}

/** Signed-out play has one go a day, wherever that go ends up. `ids` are those of records. */
export function spend(from: Owner, ids: readonly string[]): void {
  const today = dayAt(Date.now());
  const days = [addDays(today, -1), today];
  const goes = days.flatMap((day) => [`casual:${day}`, `puzzles:${day}`]);
  const gone = (go: string) => ids.includes(go.replace("puzzles:", ""));
  if (from !== NOBODY || !goes.some(gone)) return;
  spentGoes.of(from).update((spent) => goes.filter((go) => spent.includes(go) || gone(go)));
}
