// What other features may know of the daily puzzles. None of it loads a puzzle.

export { type PuzzleGoes, puzzleGoes, usePuzzlesSolved } from "./goes";
export { PUZZLES_PATH, puzzlesLink } from "./link";
export { PUZZLES_A_DAY } from "./puzzlesOfTheDay";
export { begunDays, puzzleDays, sendings, uncountedPuzzles } from "./saves";
export { isOnTheDay, streakDays } from "./streak";
