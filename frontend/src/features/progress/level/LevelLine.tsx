import "./LevelLine.css";
import reasons from "../../../games/knucklebones/text/en/reasons";
import words from "../../../text/en/level";
import { nameLevel } from "./levelWords";
import { useLevel } from "./useLevel";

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
