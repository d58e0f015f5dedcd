import { GAMES } from "../../games/list";
import { describeKind } from "../../net/match/standing";
import type { Match } from "../../net/types";
import words from "../../text/en/match";

/** "Knucklebones · Live room · Best of 3", which wraps only between its parts. */
export function describeSettings(match: Match): string {
  const { game, best_of, move_seconds } = match;
  const { name, clock } = GAMES[game].words;
  const pace = move_seconds && clock ? [clock.each(move_seconds)] : [];
  const length = best_of && best_of > 1 ? [words.length(best_of)] : [];
  const parts = [name, describeKind(match), ...length, ...pace];
  return parts.map((part) => part.replaceAll(" ", "\u00a0")).join("\u00a0· ");
}
