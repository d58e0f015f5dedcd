import type { Day } from "../../../lib/days";
import { useGet } from "../../../net/useGet";

/** The top and the counts of both of a day's boards. All who show them share one request. */
export function useSummary(day: Day, wanted = true) {
  return useGet("GET /boards/summary/{day}", { path: { day } }, wanted);
}
