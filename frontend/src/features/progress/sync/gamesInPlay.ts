// The games on a set's tables. They never leave the device.

import { standingOf } from "../../../games/four-throws/play/table/game";
import { type SoloMode, soloTurns } from "../../../games/four-throws/saves/solo";
import { savedTable } from "../../../games/four-throws/saves/table";
import { tableGameId, tableGames } from "../../../games/four-throws/saves/tableGames";
import { BEST_OF } from "../../../games/knucklebones/play/computer/ladder";
import { summarize } from "../../../games/knucklebones/rules/summary";
import { freeGames, type SavedSeries, savedSeries } from "../../../games/knucklebones/saves/series";
import { addDays, dayAt } from "../../../lib/days";
import type { Owner } from "../../../lib/saves/owner";
import type { OwnSave } from "../../../lib/saves/ownSave";
import { begunDays } from "../../puzzles";

export interface GameInPlay {
  /** The name of its save, and its key there if that holds several games. */
  readonly table: string;
  readonly key?: string;
  /** The id of its record, once it has ended. */
  readonly id: string;
  readonly over: boolean;
  readonly value: unknown;
}

type GameStatus = Pick<GameInPlay, "id" | "over">;

interface Table {
  save: OwnSave<unknown>;
  several: boolean;
  /** Nothing for an empty table. */
  standing(value: unknown, key: string, whose: Owner): GameStatus | undefined;
}

function table<T>(
  save: OwnSave<T>,
  standing: (value: T, key: string, whose: Owner) => GameStatus | undefined,
): Table {
  return { save, several: false, standing } as Table;
}

function tables<T>(
  save: OwnSave<Partial<Record<string, T>>>,
  standing: (value: T, key: string) => GameStatus | undefined,
): Table {
  return { save, several: true, standing } as Table;
}

const series = (bestOf: 1 | 3) => (saved: SavedSeries | null) =>
  saved?.moves
    ? { id: saved.id, over: summarize(bestOf, saved.first, saved.moves)?.over === true }
    : undefined;

const solo = (mode: SoloMode) =>
  table(soloTurns[mode], (turn) => {
    // The home page offers no daily from before yesterday.
    const gone = mode === "casual" && turn && turn.day < addDays(dayAt(Date.now()), -1);
    return turn && !gone ? { id: `${mode}:${turn.id}`, over: turn.finished } : undefined;
  });

const TABLES: Record<string, Table> = {
  casual: solo("casual"),
  practice: solo("practice"),
  knucklebones: table(savedSeries.ladder, series(BEST_OF)),
  "knucklebones-two": table(savedSeries.two, series(BEST_OF)),
  "knucklebones-free": tables(freeGames, series(1)),
  "puzzles-begun": tables(begunDays as OwnSave<Partial<Record<string, unknown>>>, (_, day) => ({
    id: day,
    over: false,
  })),
  table: table(savedTable, (game, _, whose) => {
    if (!game.turns?.length) return undefined;
    const { over } = standingOf(game);
    const opening = JSON.stringify([game.names, game.turns[0]?.throws[0]]);
    return { id: over ? tableGameId(game, tableGames.of(whose).read()) : opening, over };
  }),
};

/** The games that a save of this name holds, if this is its value. */
export function gamesIn(name: string, saved: unknown, whose: Owner): GameInPlay[] {
  const found = TABLES[name];
  if (!found) return [];
  const values: [string | undefined, unknown][] = found.several
    ? Object.entries(saved as object)
    : [[undefined, saved]];
  return values.flatMap(([key, value]) => {
    const standing = found.standing(value, key ?? "", whose);
    return standing ? [{ table: name, key, value, ...standing }] : [];
  });
}

export function gamesOnTables(whose: Owner): GameInPlay[] {
  return Object.entries(TABLES).flatMap(([name, { save }]) =>
    gamesIn(name, save.of(whose).read(), whose),
  );
}

/** The unfinished game that is in this one's place at someone's table. */
export function gameInTheWay({ table, key }: GameInPlay, whose: Owner): GameInPlay | undefined {
  return gamesOnTables(whose).find(
    (each) => each.table === table && each.key === key && !each.over,
  );
}

/** Says whether it is stored. */
export function putOnTable({ table, key, value }: GameInPlay, whose: Owner): boolean {
  const save = (TABLES[table] as Table).save.of(whose);
  save.update((all) => (key === undefined ? value : { ...(all as object), [key]: value }));
  return save.isStored();
}

export function takeOffTable({ table, key }: GameInPlay, whose: Owner): void {
  const save = (TABLES[table] as Table).save.of(whose);
  if (key === undefined) save.erase();
  else
    save.update((all) =>
      Object.fromEntries(Object.entries(all as object).filter(([each]) => each !== key)),
    );
}
