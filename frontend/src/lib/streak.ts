import { DAY_MS, type Day, startOf } from "./days";

export function isDaily({ mode }: { mode: string }): boolean {
  return mode === "casual" || mode === "ranked";
}

/** The days on which either daily was finished. */
export function dailyDays(turns: Record<string, { mode: string; day: Day }>): Set<Day> {
  const dailies = Object.values(turns).filter(isDaily);
  return new Set(dailies.map(({ day }) => day));
}

/** Days played in a row. A run that ended yesterday still stands, since today can extend it. */
export function currentStreak(days: ReadonlySet<Day>, today: Day): number {
  const runs = runsUpTo(days, today);
  return runs.get(startOf(today)) ?? runs.get(startOf(today) - DAY_MS) ?? 0;
}

export function bestStreak(days: ReadonlySet<Day>, today: Day): number {
  return Math.max(0, ...runsUpTo(days, today).values());
}

/**
 * The length of the run that ends on each day, by the day's start. Days ahead of `today`, from an
 * import or a wrong clock, count only once they have come.
 */
function runsUpTo(days: ReadonlySet<Day>, today: Day): Map<number, number> {
  const runs = new Map<number, number>();
  const starts = [...days]
    .filter((day) => day <= today)
    .sort()
    .map(startOf);
  for (const start of starts) runs.set(start, (runs.get(start - DAY_MS) ?? 0) + 1);
  return runs;
}
