import words from "../../../text/en/level";
import { FAIR_GAMES, type Level } from "./level";

/** "You play like the Expert", hedged while the games are few. */
export function nameLevel({ rung, games }: Level): string {
  const who = words.who[rung];
  return games < FAIR_GAMES ? words.roughly(who, games) : words.like(who);
}
