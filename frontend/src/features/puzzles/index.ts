// What other features may know of the daily puzzles. None of it loads a puzzle.

export { PUZZLES_PATH } from "./address";
export { PUZZLES_A_DAY } from "./calendar";
export { puzzleGoes, usePuzzlesSolved } from "./goes";
export { begunDays, puzzleDays, sendings, type UncountedPuzzles, uncountedPuzzles } from "./saves";
export { streakDays } from "./streak";
