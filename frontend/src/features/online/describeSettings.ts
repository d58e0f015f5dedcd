import { GAMES } from "../../games/list";
import words from "../../text/en/match";
import type { MatchSettings } from "./requests";

/** "Knucklebones · Live room · Best of 3", which wraps only between its parts. */
export function describeSettings({ game, kind, best_of, move_seconds }: MatchSettings): string {
  const { name, clock } = GAMES[game].words;
  const pace = move_seconds && clock ? [clock.each(move_seconds)] : [];
  const length = best_of && best_of > 1 ? [words.length(best_of)] : [];
  const parts = [name, words.kinds[kind], ...length, ...pace];
  return parts.map((part) => part.replaceAll(" ", "\u00a0")).join("\u00a0· ");
}
