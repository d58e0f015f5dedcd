import { latestOverview } from "../../account/player";
import type { Day } from "../../lib/days";
import { useStore } from "../../lib/store";

/** Whether a player has had their go at a day's ranked daily, counted or not. It asks nothing. */
export function useRankedGoUsed(player: string, day: Day): boolean {
  const overview = useStore(latestOverview);
  if (overview?.player?.id !== player) return false;
  const { attempt, spent } = overview;
  return Boolean((attempt?.day === day && attempt.finished) || (overview.day === day && spent));
}
