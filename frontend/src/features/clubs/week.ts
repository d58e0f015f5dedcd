import { addDays, type Day, startOf } from "../../lib/days";
import type { Row } from "./club";

/** How many of a member's days count in a week. */
const BEST_DAYS = 5;

/** A row as it is shown. */
export interface WeekRow extends Omit<Row, "rank"> {
  /** Null until the member has scored: an empty table has no leader. */
  rank: number | null;
  /** The place of a day that was played, and whose result the viewer may not see yet. */
  hidden?: number;
}

/** From 0 for Monday to 6 for Sunday. */
export function placeInWeek(day: Day): number {
  return (new Date(startOf(day)).getUTCDay() + 6) % 7;
}

export function mondayOf(day: Day): Day {
  return addDays(day, -placeInWeek(day));
}

export function daysOf(monday: Day): Day[] {
  return Array.from({ length: 7 }, (_, place) => addDays(monday, place));
}

export function hasPlayed({ days }: Pick<Row, "days">, place: number): boolean {
  return typeof days[place] === "number";
}

/** The places of the days that count. Of two equal days, the earlier does. */
export function countedPlaces(days: Row["days"]): number[] {
  const played = [...days.keys()].filter((place) => hasPlayed({ days }, place));
  return played.sort((a, b) => (days[b] ?? 0) - (days[a] ?? 0)).slice(0, BEST_DAYS);
}

export function standingsOf(rows: readonly Row[]): WeekRow[] {
  return rows.map((row) => ({ ...row, rank: row.score > 0 ? row.rank : null }));
}

/** The table as it stood before the day at `place`. Not even the order of a tie tells of that day. */
export function standingsBefore(rows: readonly Row[], place: number): WeekRow[] {
  const earlier = rows.map((row) => {
    const days = row.days.map((result, at) => (at < place ? result : null));
    const score = countedPlaces(days).reduce((sum, at) => sum + (days[at] ?? 0), 0);
    return { ...row, days, score, hidden: hasPlayed(row, place) ? place : undefined };
  });
  earlier.sort((a, b) => b.score - a.score || (a.nickname ?? "").localeCompare(b.nickname ?? ""));
  return earlier.map((row) => ({
    ...row,
    rank: row.score > 0 ? earlier.findIndex(({ score }) => score === row.score) + 1 : null,
  }));
}
