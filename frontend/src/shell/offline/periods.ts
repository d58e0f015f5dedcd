import { DAY_MS } from "../../lib/days.ts";

/** The stretch of time in which a file is needed, and how often it comes round, in milliseconds. */
export interface Period {
  from: number;
  length: number;
  every: number;
}

const BEHIND_MS = DAY_MS;
const AHEAD_MS = 31 * DAY_MS;

/** Whether any of the period falls between yesterday and a month from now. */
export function isNear({ from, length, every }: Period, now: number): boolean {
  const sinceStart = (((now + AHEAD_MS - from) % every) + every) % every;
  return sinceStart < length + AHEAD_MS + BEHIND_MS;
}
