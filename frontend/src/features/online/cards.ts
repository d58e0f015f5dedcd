import { GAME_CARDS } from "../../games/list";
import type { Match } from "../../net/types";
import words from "../../text/en/match";
import type { MatchSettings } from "./requests";

/** "Knucklebones · Live room · Best of 3", which wraps only between its parts. */
export function describeSettings({ game, kind, best_of, move_seconds }: MatchSettings): string {
  const clock = move_seconds ? [words.clock.each(move_seconds)] : [];
  const length = best_of && best_of > 1 ? [words.length(best_of)] : [];
  const parts = [GAME_CARDS[game].words.name, words.kinds[kind], ...length, ...clock];
  return parts.map((part) => part.replaceAll(" ", "\u00a0")).join("\u00a0· ");
}

/** Puts the player's part in a match into their history, once however often it is seen. */
export function recordMatch(match: Match): void {
  // One that only a doubted clock has ended may yet go on.
  if (match.you !== null && !match.clock_doubted) GAME_CARDS[match.game].recordMatch(match);
}
