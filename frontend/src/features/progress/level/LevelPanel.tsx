import { accuracyAtCost, markOf } from "../../../games/knucklebones/history/accuracy";
import { NotJudged } from "../../../games/knucklebones/history/judging";
import { LADDER } from "../../../games/knucklebones/play/computer/ladder";
import opponents from "../../../games/knucklebones/text/en/opponents";
import reasons from "../../../games/knucklebones/text/en/reasons";
import { Portrait } from "../../../games/knucklebones/view/Portrait";
import { formatAccuracy } from "../../../text/accuracy";
import levels from "../../../text/en/level";
import words from "../../../text/en/stats";
import { Section } from "../../../ui/Article";
import { icons } from "../../../ui/Icon";
import { Loading, State } from "../../../ui/State";
import { TrendLine } from "../../../ui/TrendLine";
import { nameLevel, useLevel } from "./LevelLine";
import { FAIR_GAMES, LEVEL_GAMES, type Level, levelOverTime, rungAt } from "./level";
import "./LevelPanel.css";

const GAMES_CHARTED = 100;

/** Whom the player plays like, how that has moved, and what costs them most. */
export function LevelPanel() {
  const { level, games, failed, retry } = useLevel(GAMES_CHARTED + LEVEL_GAMES);
  return (
    <Section title={words.level.title}>
      {level ? (
        <div class="level">
          <LevelSummary level={level} />
          {games.length > 1 && <LevelChart meanCosts={levelOverTime(games, GAMES_CHARTED)} />}
          <Habit level={level} />
        </div>
      ) : failed ? (
        <NotJudged retry={retry} />
      ) : level === null ? (
        <State heading="h3" icon={icons.knucklebones} {...words.level.empty} />
      ) : (
        <Loading />
      )}
    </Section>
  );
}

function LevelSummary({ level }: { level: Level }) {
  const { rung, accuracy, games, trend } = level;
  return (
    <div class="level-verdict">
      <Portrait rung={rung} />
      <div>
        <h3>{nameLevel(level)}</h3>
        <p class="muted stats-note">
          {words.level.accuracy(formatAccuracy(accuracy), games)} {trend && levels.trends[trend]}
          {games < FAIR_GAMES && words.level.few(FAIR_GAMES)}
        </p>
      </div>
    </div>
  );
}

function Habit({ level: { habit } }: { level: Level }) {
  if (!habit) return <p class="level-habit stats-note">{words.level.noHabit}</p>;
  const { name, tip } = reasons.kinds[habit.kind];
  return (
    <div class="level-habit">
      <p class="eyebrow">{words.level.habit}</p>
      <h3>{name}</h3>
      <p class="stats-note">
        {tip} <span class="muted">{words.level.habitCost(habit.times, habit.cost)}</span>
      </p>
    </div>
  );
}

/** The chart's floor, a little under the Novice. */
const LOWEST = 0.35;

/** In percent of the chart, from its top. */
function heightOf(accuracy: number): number {
  return 4 + (82 * (1 - Math.max(accuracy, LOWEST))) / (1 - LOWEST);
}

/** The level after each game, oldest first, among the opponents' marks. Higher is better. */
function LevelChart({ meanCosts }: { meanCosts: readonly number[] }) {
  const last = meanCosts.length - 1;
  const told = meanCosts.flatMap((cost, n) =>
    (last - n) % 10 && n
      ? []
      : words.level.point(
          last - n,
          opponents.names[rungAt(cost)],
          formatAccuracy(accuracyAtCost(cost)),
        ),
  );
  return (
    <figure class="chart level-chart" aria-label={words.level.chart}>
      <TrendLine
        marks={LADDER.map((rung) => ({
          label: opponents.names[rung],
          height: heightOf(markOf(rung)),
        }))}
        heights={meanCosts.map(accuracyAtCost).map(heightOf)}
        from={words.level.ago(last)}
        to={words.level.now}
      />
      <ul class="unseen">
        {told.map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
    </figure>
  );
}
