/** A UTC day, as `YYYY-MM-DD`. Days sort as text. */
export type Day = string;

export const DAY_MS = 86_400_000;

export function dayAt(time: number): Day {
  return new Date(time).toISOString().slice(0, 10);
}

export function startOf(day: Day): number {
  return Date.parse(`${day}T00:00:00Z`);
}

export function endOf(day: Day): number {
  return startOf(day) + DAY_MS;
}

export function addDays(day: Day, days: number): Day {
  return dayAt(startOf(day) + days * DAY_MS);
}

export function isDay(text: string): boolean {
  const start = startOf(text);
  return !Number.isNaN(start) && dayAt(start) === text;
}
