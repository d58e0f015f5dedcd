import { namedAccount, usePlayer } from "../../../account/player";
import type { Turn } from "../../../games/four-throws/rules";
import type { Day } from "../../../lib/days";
import { useGet } from "../../../net/useGet";

/** The signed-in account's ranked turn of a day, on whichever device it was played. */
export function useOwnTurn(day: Day): Turn | undefined {
  const wanted = namedAccount(usePlayer()) !== null;
  return useGet("GET /daily/{day}/attempt", { path: { day } }, wanted).data as Turn | undefined;
}
