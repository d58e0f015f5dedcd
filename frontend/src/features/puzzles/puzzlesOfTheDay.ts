// Where a day's puzzles lie in the file. The build cuts the file by the same rule.
import { DAY_MS, type Day, startOf } from "../../lib/days.ts";

export const FIRST_DAY: Day = "2026-12-01";
export const PUZZLES_A_DAY = 5;
export const DAYS_A_PART = 32;

export interface PuzzleFile {
  days: number;
  hash: string;
}

export function partName({ hash }: PuzzleFile, part: number): string {
  return `assets/puzzles-${part}-${hash}.json`;
}

/** A day's part, and its first line there. After its last day, the file starts again. */
export function placeOf({ days }: PuzzleFile, day: Day): { part: number; line: number } {
  const passed = (startOf(day) - startOf(FIRST_DAY)) / DAY_MS;
  const number = ((passed % days) + days) % days;
  return { part: Math.floor(number / DAYS_A_PART), line: (number % DAYS_A_PART) * PUZZLES_A_DAY };
}
