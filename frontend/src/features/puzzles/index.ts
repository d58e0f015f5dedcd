// What other features may know of the daily puzzles. None of it loads a puzzle.

export { puzzleGoes, usePuzzlesSolved } from "./goes";
export { PUZZLES_PATH } from "./link";
export { PUZZLES_A_DAY } from "./puzzlesOfTheDay";
export { begunDays, puzzleDays, sendings, type UncountedPuzzles, uncountedPuzzles } from "./saves";
export { streakDays } from "./streak";
