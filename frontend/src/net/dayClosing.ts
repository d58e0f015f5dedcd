import { type Day, endOf } from "../lib/days";
import { useToday } from "../ui/clock";
import { serverNow } from "./clock";

/** An attempt begun before midnight has this long to finish. */
const GRACE_MS = 10 * 60_000;

export function closingOf(day: Day): number {
  return endOf(day) + GRACE_MS;
}

/** The earliest day that is still being played. Every day before it is closed. */
export function useFirstOpenDay(): Day {
  return useToday(() => serverNow() - GRACE_MS);
}
