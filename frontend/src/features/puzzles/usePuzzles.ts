import { useEffect, useState } from "preact/hooks";
import type { Day } from "../../lib/days";
import { withRetries } from "../../net/retry";
import { useListener } from "../../ui/useListener";
import { type Puzzle, readPuzzle } from "./puzzle";
import { PUZZLES_A_DAY, type PuzzleFile, partName, placeOf } from "./puzzlesOfTheDay";

/** Filled in by `build/puzzles.ts`. */
declare const PUZZLE_FILE: PuzzleFile;

const TIMEOUT_MS = 15_000;

async function fetchPuzzles(day: Day, signal: AbortSignal): Promise<Puzzle[]> {
  const { part, line } = placeOf(PUZZLE_FILE, day);
  const response = await fetch(`/${partName(PUZZLE_FILE, part)}`, { signal });
  const lines: string[] = await response.json();
  return lines.slice(line, line + PUZZLES_A_DAY).map(readPuzzle);
}

/** One day's puzzles. After a failure, they are asked for again when the network returns. */
export function usePuzzles(day: Day): { puzzles?: Puzzle[]; failed?: boolean; retry: () => void } {
  const [found, setFound] = useState<{ puzzles?: Puzzle[]; failed?: boolean }>({});

  function load(): void {
    setFound({});
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    void withRetries(
      () => fetchPuzzles(day, signal).catch(() => undefined),
      (puzzles) => !puzzles && !signal.aborted,
    ).then((puzzles) => setFound({ puzzles, failed: !puzzles }));
  }

  useEffect(load, [day]);
  useListener("online", () => found.failed && load());
  return { ...found, retry: load };
}
