import type { Day } from "../../lib/days";
import { closingOf } from "../../net/dayClosing";
import type { PuzzleDays } from "./saves";

/** Whether answers that began at this moment are that day's own, and not a later catching up. */
export function isOnTheDay(day: Day, at: number): boolean {
  return at < closingOf(day);
}

/** The finished days that count towards the puzzle streak. */
export function streakDays(days: PuzzleDays): Set<Day> {
  const counted = Object.entries(days).filter(([day, { at }]) => isOnTheDay(day, at));
  return new Set(counted.map(([day]) => day));
}
