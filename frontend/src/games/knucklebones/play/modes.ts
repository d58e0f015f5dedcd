import { randomFace } from "../../../lib/dice";
import { newId } from "../../../lib/saves/save";
import type { Store } from "../../../lib/store";
import {
  type ColumnIndex,
  gameFrom,
  newSeries,
  type Position,
  type Seat,
  type Series,
} from "../rules";
import { makeMove, replayMoves } from "../rules/moves";
import { recordSeries } from "../saves/partialMatches";
import { freeGames, type SavedSeries, savedSeries } from "../saves/series";
import type { Rung } from "./computer/ladder";
import { BEST_OF } from "./computer/ladder";

/** Where a series is kept, and how it begins. */
export interface Mode {
  readonly store: Store<SavedSeries | null>;
  readonly bestOf: 1 | 3;
  /** Makes it a game from this position, which counts for nothing. */
  readonly start?: Position;
  /** What a new series keeps of the one that it replaces. */
  readonly carriedOver?: (left: SavedSeries) => Partial<SavedSeries>;
}

export const ladderMode: Mode = { store: savedSeries.ladder, bestOf: BEST_OF };

/** A single game off the ladder. Each opponent keeps its own, so choosing another loses nothing. */
export function freeMode(rung: Rung): Mode {
  const store: Mode["store"] = {
    read: () => freeGames.read()[rung] ?? null,
    update: (change) =>
      freeGames.update((games) => ({ ...games, [rung]: change(games[rung] ?? null) })),
    subscribe: freeGames.subscribe,
  };
  return { store, bestOf: 1 };
}

export function newSavedSeries(
  { start }: Mode,
  rival: SavedSeries["rival"],
  first: Seat = 0,
): SavedSeries {
  return { id: newId(), rival, first, moves: "", die: start?.die ?? randomFace(), seen: 0 };
}

export function openingOf({ bestOf, start }: Omit<Mode, "store">, first: Seat): Series {
  const series = newSeries(bestOf, first);
  return start ? { ...series, current: gameFrom(start) } : series;
}

/** Saved series are checked as they are read, so their moves can always be played. */
export function seriesIn(mode: Mode, { first, moves }: SavedSeries): Series {
  return replayMoves(openingOf(mode, first), moves) as Series;
}

export function isUnderWay(mode: Mode, saved: SavedSeries | null): boolean {
  return saved !== null && saved.moves !== "" && seriesIn(mode, saved).current !== null;
}

/** Whether a result is up, and has yet to be put away. */
export function isResting({ seen }: SavedSeries, { current, finished }: Series): boolean {
  return !current || seen < finished.length;
}

/** Changes the saved series that the player saw. If another tab has moved on, this one catches up. */
function advance(
  { store }: Mode,
  seen: SavedSeries,
  next: (current: SavedSeries) => SavedSeries,
): void {
  store.update((current) =>
    current?.id === seen.id && current.moves === seen.moves ? next(current) : current,
  );
}

function record(mode: Mode, saved: SavedSeries, ending?: "abandoned"): void {
  if (mode.start) return;
  const { id, rival: opponent, first, moves, hinted, names } = saved;
  const { bestOf } = mode;
  const notes = { ...(hinted && { hinted }), ...(names && { names }), ...(ending && { ending }) };
  const played = { opponent, bestOf, seat: 0 as const, at: Date.now(), first, moves, ...notes };
  recordSeries(id, played, mode === ladderMode && !ending);
}

export function dropDie(mode: Mode, seen: SavedSeries, column: ColumnIndex): void {
  advance(mode, seen, (current) => {
    const moves = current.moves + makeMove({ die: current.die, column });
    const next = { ...current, moves, die: randomFace() };
    if (seriesIn(mode, next).finished[0]) record(mode, next);
    return next;
  });
}

export function noteHint(mode: Mode, seen: SavedSeries): void {
  advance(mode, seen, (current) => {
    const game = seriesIn(mode, current).finished.length;
    return { ...current, hinted: [...new Set(current.hinted).add(game)] };
  });
}

export function putResultAway(mode: Mode, seen: SavedSeries): void {
  advance(mode, seen, (current) => ({ ...current, seen: seriesIn(mode, current).finished.length }));
}

/** Before the first drop the die stays, and so does a hint on it: beginning again is no re-roll. */
export function begin(mode: Mode, rival: SavedSeries["rival"], first?: Seat): void {
  const left = mode.store.read();
  if (left && isUnderWay(mode, left) && seriesIn(mode, left).finished[0])
    record(mode, left, "abandoned");
  mode.store.update((current) =>
    current?.moves === ""
      ? { ...current, rival }
      : { ...newSavedSeries(mode, rival, first), ...(current && mode.carriedOver?.(current)) },
  );
}

/** Gets a game ready to play: the next of the series, or else a new one against `rival`. */
export function leaveResult(mode: Mode, rival: SavedSeries["rival"]): void {
  const saved = mode.store.read();
  if (!saved) return;
  const series = seriesIn(mode, saved);
  if (!series.current) begin(mode, rival);
  else if (isResting(saved, series)) putResultAway(mode, saved);
}
