// The games in play. They never leave the device, but they do leave the screen with their account.
import { soloTurns } from "../games/four-throws/saves/solo";
import { savedTable } from "../games/four-throws/saves/table";
import { recordedTurn } from "../games/four-throws/saves/turns";
import { freeGames, type SavedSeries, savedSeries } from "../games/knucklebones/saves/series";
import { dayAt } from "../lib/days";
import type { Store } from "../lib/store";
import { rememberAnswered } from "../puzzles";

interface Table {
  store: Store<unknown>;
  empty: unknown;
  isInUse(): boolean;
}

function table<T>(store: Store<T>, empty: T, isInUse: (saved: T) => boolean): Table {
  return { store: store as Store<unknown>, empty, isInUse: () => isInUse(store.read()) };
}

const hasMoves = (series: SavedSeries | null): boolean => Boolean(series?.moves);

const TABLES: Record<string, Table> = {
  knucklebones: table(savedSeries.ladder, null, hasMoves),
  "knucklebones-two": table(savedSeries.two, null, hasMoves),
  "knucklebones-free": table(freeGames, {}, (games) => Object.values(games).some(hasMoves)),
  practice: table(soloTurns.practice, null, (turn) => turn !== null),
  table: table(
    savedTable,
    { names: ["", ""], rounds: 5, dice: "screen", turns: null },
    ({ turns }) => turns !== null,
  ),
};

export function gamesInPlay(): Record<string, unknown> {
  const used = Object.entries(TABLES).filter(([, each]) => each.isInUse());
  return Object.fromEntries(used.map(([name, { store }]) => [name, store.read()]));
}

export function clearTables(): void {
  for (const { store, empty } of Object.values(TABLES)) store.update(() => empty);
}

/** A game that was begun since keeps its table. */
export function putBack(games: Record<string, unknown>): void {
  for (const [name, { store, isInUse }] of Object.entries(TABLES)) {
    if (name in games && !isInUse()) store.update(() => games[name]);
  }
}

/** Signing out earns no second go. These copies are no records, so they count for nobody. */
export function rememberToday(): void {
  const day = dayAt(Date.now());
  const holds = recordedTurn("casual", day)?.holds.map((hold) => [...hold]);
  if (holds) soloTurns.casual.update(() => ({ id: day, day, holds, finished: true }));
  rememberAnswered(day);
}
