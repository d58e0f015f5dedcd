import { useMemo } from "preact/hooks";
import type { Judged } from "../../../games/knucklebones/history/accuracy";
import { type Judging, judgementOf, useJudging } from "../../../games/knucklebones/history/judging";
import { ownGames, usePastSeries } from "../../../games/knucklebones/history/series";
import reasons from "../../../games/knucklebones/text/en/reasons";
import { formatAccuracy } from "../../../text/accuracy";
import words from "../../../text/en/level";
import { countsForLevel, FAIR_GAMES, LEVEL_GAMES, type Level, levelOf } from "./level";
import "./LevelLine.css";

interface LevelState extends Omit<Judging, "ready"> {
  /** Null with no game to go by, and undefined while the games are judged. */
  readonly level: Level | null | undefined;
  /** The latest games that count, newest first. Empty until all are judged. */
  readonly games: readonly Judged[];
}

/** The player's level. It takes two levels' games to see a trend. */
export function useLevel(limit = 2 * LEVEL_GAMES): LevelState {
  const series = usePastSeries();
  const counted = useMemo(() => ownGames(series, countsForLevel, limit), [series, limit]);
  const { ready, ...judging } = useJudging(counted);
  const judged = counted.slice(0, ready).flatMap((game) => judgementOf(game) ?? []);
  const settled = ready >= Math.min(counted.length, 2 * LEVEL_GAMES);
  return {
    ...judging,
    level: settled ? levelOf(judged) : undefined,
    games: ready === counted.length ? judged : [],
  };
}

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
          <a href="/stats">{nameLevel(level)}</a> {words.accuracy(formatAccuracy(level.accuracy))}.{" "}
          {level.trend && `${words.trends[level.trend]} `}
          {level.habit && words.habit(reasons.kinds[level.habit.kind].name.toLowerCase())}
        </>
      )}
    </p>
  );
}
