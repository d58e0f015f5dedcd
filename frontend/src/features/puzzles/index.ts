// What other features may know of the daily puzzles. None of it loads a puzzle.
import type { Day } from "../../lib/days";
import { useStore } from "../../lib/store";
import { puzzleGoes } from "./goes";

export { PUZZLES_PATH } from "./address";
export { PUZZLES_A_DAY } from "./calendar";
export { puzzleGoes } from "./goes";
export { begunDays } from "./saves/begun";
export {
  type PuzzleDay,
  type PuzzleDays,
  puzzleDays,
  puzzleDaysSchema,
} from "./saves/puzzles";
export { sendings } from "./saves/sent";
export { type UncountedPuzzles, uncountedPuzzles, uncountedPuzzlesSchema } from "./saves/uncounted";
export { streakDays } from "./streak";

/** How many of a day's puzzles were solved, or null until all five are answered. */
export function usePuzzlesSolved(day: Day): number | null {
  return useStore(puzzleGoes).counted[day]?.solved ?? null;
}
