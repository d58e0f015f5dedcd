import reasons from "../../../games/knucklebones/text/en/reasons";
import words from "../../../text/en/level";
import { FAIR_GAMES, type Level } from "./level";
import { useLevel } from "./useLevel";
import "./LevelLine.css";

/** "You play like the Expert", hedged while the games are few. */
export function nameLevel({ rung, games }: Level): string {
  const who = words.who[rung];
  return games < FAIR_GAMES ? words.roughly(who, games) : words.like(who);
}

/** The level, its trend and the dearest habit, for the end of a match. */
export function LevelLine() {
  const { level } = useLevel();
  return (
    <p class="level-line muted" role="status">
      {level === null && words.none}
      {level && (
        <>
          <a href="/stats">{nameLevel(level)}</a>. {level.trend && `${words.trends[level.trend]} `}
          {level.habit && words.habit(reasons.kinds[level.habit.kind].name.toLowerCase())}
        </>
      )}
    </p>
  );
}
