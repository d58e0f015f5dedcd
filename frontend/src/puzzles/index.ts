// What other features may know of the daily puzzles. None of it loads a puzzle.
import type { Day } from "../lib/days";
import { useStore } from "../lib/store";
import { PUZZLES_A_DAY } from "./calendar";
import { begunDays } from "./saves/begun";
import { puzzleDays } from "./saves/puzzles";

export { PUZZLES_PATH } from "./address";
export { PUZZLES_A_DAY } from "./calendar";
export { forgetRemembered, rememberAnswered } from "./remembered";
export {
  type PuzzleDay,
  type PuzzleDays,
  puzzleDays,
  puzzleDaysSchema,
} from "./saves/puzzles";
export { type UncountedPuzzles, uncountedPuzzles, uncountedPuzzlesSchema } from "./saves/uncounted";
export { streakDays } from "./streak";

/** How many of a day's puzzles were solved, or null until all five are answered. */
export function usePuzzlesSolved(day: Day): number | null {
  return useStore(puzzleDays)[day]?.solved ?? null;
}

/** Whether this browser has used its try at a day, even if the answers left with their account. */
export function usePuzzlesSpent(day: Day): boolean {
  return useStore(begunDays)[day]?.columns.length === PUZZLES_A_DAY;
}
