import { recordMatchTurn } from "../../games/four-throws/online/record";
import { recordMatchSeries } from "../../games/knucklebones/online/record";
import type { Match } from "../../net/types";

/** Apart from `games.ts`, so that the list of matches loads no table. */
const RECORDERS: Record<Match["game"], (match: Match) => void> = {
  "four-throws": recordMatchTurn,
  knucklebones: recordMatchSeries,
};

/** Puts the player's part in a match into their history, once however often it is seen. */
export function recordMatch(match: Match): void {
  // One that only a doubted clock has ended may yet go on.
  if (match.you !== null && !match.clock_doubted) RECORDERS[match.game](match);
}
