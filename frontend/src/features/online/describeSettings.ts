import { GAMES } from "../../games/list";
import words from "../../text/en/match";
import type { MatchSettings } from "./requests";

/** "Knucklebones · Live room · Best of 3", which wraps only between its parts. */
export function describeSettings({ game, kind, best_of, move_seconds }: MatchSettings): string {
  const clock = move_seconds ? [words.clock.each(move_seconds)] : [];
  const length = best_of && best_of > 1 ? [words.length(best_of)] : [];
  const parts = [GAMES[game].words.name, words.kinds[kind], ...length, ...clock];
  return parts.map((part) => part.replaceAll(" ", "\u00a0")).join("\u00a0· ");
}
