import { GAMES } from "../../games/list";
import type { Match } from "../../net/types";

/** Puts the player's part in a match into their history, once however often it is seen. */
export function recordMatch(match: Match): void {
  // One that only a doubted clock has ended may yet go on.
  if (match.you !== null && !match.clock_doubted) GAMES[match.game].recordMatch(match);
}
