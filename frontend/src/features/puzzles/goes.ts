import type { Day } from "../../lib/days";
import { type ReadonlyStore, useStore } from "../../lib/store";
import { type PuzzleDays, puzzleDays, type UncountedPuzzles, uncountedPuzzles } from "./saves";
import { isOnTheDay } from "./streak";

export interface PuzzleGoes {
  readonly counted: PuzzleDays;
  readonly uncounted: Record<string, UncountedPuzzles>;
}

/** The first go to be kept counts, except that one made on its day goes before a late one. */
function sortOut(saved: PuzzleGoes): PuzzleGoes {
  const [counted, uncounted] = [{ ...saved.counted }, { ...saved.uncounted }];
  // In the order of their ids, so that every device chooses alike.
  for (const id of Object.keys(uncounted).sort()) {
    const { day, ...go } = uncounted[id] as UncountedPuzzles;
    const first = counted[day];
    if (!first || isOnTheDay(day, first.at) || !isOnTheDay(day, go.at)) continue;
    [counted[day], uncounted[id]] = [go, { ...first, day }];
  }
  return { counted, uncounted };
}

let latest: { saved: PuzzleGoes; sorted: PuzzleGoes } | undefined;

/** Every finished go at a day's puzzles. */
export const puzzleGoes: ReadonlyStore<PuzzleGoes> = {
  read() {
    const saved = { counted: puzzleDays.read(), uncounted: uncountedPuzzles.read() };
    if (latest?.saved.counted !== saved.counted || latest.saved.uncounted !== saved.uncounted) {
      latest = { saved, sorted: sortOut(saved) };
    }
    return latest.sorted;
  },
  subscribe(listener) {
    const stops = [puzzleDays.subscribe(listener), uncountedPuzzles.subscribe(listener)];
    return () => {
      for (const stop of stops) stop();
    };
  },
};

/** How many of a day's puzzles were solved, or null until all five are answered. */
export function usePuzzlesSolved(day: Day): number | null {
  return useStore(puzzleGoes).counted[day]?.solved ?? null;
}
