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
import { recordSeries } from "../saves/parts";
import { freeGames, type SavedSeries, savedSeries } from "../saves/series";
import type { Rung } from "./computer/ladder";

/** Where a series is kept, and how it begins. */
export interface Slot {
  readonly store: Store<SavedSeries | null>;
  readonly bestOf: 1 | 3;
  /** Makes it a game from this position, which counts for nothing. */
  readonly start?: Position;
}

export const ladderSlot: Slot = { store: savedSeries.ladder, bestOf: 3 };
export const twoPlayersSlot: Slot = { store: savedSeries.two, bestOf: 3 };

/** A single game off the ladder. Each opponent keeps its own, so choosing another loses nothing. */
export function freeSlot(rung: Rung): Slot {
  const store: Slot["store"] = {
    read: () => freeGames.read()[rung] ?? null,
    update: (change) =>
      freeGames.update((games) => ({ ...games, [rung]: change(games[rung] ?? null) })),
    subscribe: freeGames.subscribe,
  };
  return { store, bestOf: 1 };
}

export function newSavedSeries(
  { start }: Slot,
  rival: SavedSeries["rival"],
  first: Seat = 0,
): SavedSeries {
  return { id: newId(), rival, first, moves: "", die: start?.die ?? randomFace(), seen: 0 };
}

export function openingOf({ bestOf, start }: Omit<Slot, "store">, first: Seat): Series {
  const series = newSeries(bestOf, first);
  return start ? { ...series, current: gameFrom(start) } : series;
}

/** Saved series are checked as they are read, so their moves can always be played. */
export function seriesIn(slot: Slot, { first, moves }: SavedSeries): Series {
  return replayMoves(openingOf(slot, first), moves) as Series;
}

export function isUnderWay(slot: Slot, saved: SavedSeries | null): boolean {
  return saved !== null && saved.moves !== "" && seriesIn(slot, saved).current !== null;
}

/** Changes the saved series that the player saw. If another tab has moved on, this one catches up. */
function advance(
  { store }: Slot,
  seen: SavedSeries,
  next: (current: SavedSeries) => SavedSeries,
): void {
  store.update((current) =>
    current?.id === seen.id && current.moves === seen.moves ? next(current) : current,
  );
}

function record(slot: Slot, saved: SavedSeries, ending?: "abandoned"): void {
  if (slot.start) return;
  const { id, rival: opponent, first, moves, hinted } = saved;
  const { bestOf } = slot;
  const notes = { ...(hinted && { hinted }), ...(ending && { ending }) };
  const played = { opponent, bestOf, seat: 0 as const, at: Date.now(), first, moves, ...notes };
  recordSeries(id, played, slot === ladderSlot && !ending);
}

export function dropDie(slot: Slot, seen: SavedSeries, column: ColumnIndex): void {
  advance(slot, seen, (current) => {
    const moves = current.moves + makeMove({ die: current.die, column });
    const next = { ...current, moves, die: randomFace() };
    if (seriesIn(slot, next).finished[0]) record(slot, next);
    return next;
  });
}

export function noteHint(slot: Slot, seen: SavedSeries): void {
  advance(slot, seen, (current) => {
    const game = seriesIn(slot, current).finished.length;
    return { ...current, hinted: [...new Set(current.hinted).add(game)] };
  });
}

export function putResultAway(slot: Slot, seen: SavedSeries): void {
  advance(slot, seen, (current) => ({ ...current, seen: seriesIn(slot, current).finished.length }));
}

/** Before the first drop the die stays, and so does a hint on it: beginning again is no re-roll. */
export function begin(slot: Slot, rival: SavedSeries["rival"], first?: Seat): void {
  const left = slot.store.read();
  if (left && isUnderWay(slot, left) && seriesIn(slot, left).finished[0])
    record(slot, left, "abandoned");
  slot.store.update((current) =>
    current?.moves === "" ? { ...current, rival } : newSavedSeries(slot, rival, first),
  );
}
