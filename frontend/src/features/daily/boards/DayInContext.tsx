import { SCORE_RANGE } from "../../../games/four-throws/rules";
import type { Day } from "../../../lib/days";
import { needsAccount } from "../../../net/boards";
import { useFirstOpenDay } from "../../../net/dayClosing";
import { explain, type Problem } from "../../../net/problems";
import words from "../../../text/en/boards";
import common from "../../../text/en/common";
import verdict from "../../../text/en/verdict";
import { formatDay } from "../../../text/format";
import { Section } from "../../../ui/Article";
import { BarChart } from "../../../ui/BarChart";
import { Button } from "../../../ui/Button";
import { Hindsight, useProof } from "./Hindsight";
import { countsWith, playersWhere } from "./standing";
import { useOwnRank, useSummary } from "./useBoard";

/** How everyone did, once the player has finished or the day has closed; and then what could be. */
export function DayInContext({ day }: { day: Day }) {
  const closed = day < useFirstOpenDay();
  const score = useOwnRank("daily", day).data?.score;
  if (!closed && score === undefined) return null;
  return (
    <>
      <Spread day={day} score={score} closed={closed} />
      {closed && <BestOfDay day={day} score={score} />}
    </>
  );
}

interface Props {
  day: Day;
  /** The player's own, if they finished that day. */
  score?: number;
}

function Spread({ day, score, closed }: Props & { closed: boolean }) {
  const { data, problem, retry } = useSummary(day);
  const title = words.spread.title(formatDay(day));
  if (needsAccount(problem)) return null;
  if (problem) return <Failed title={title} problem={problem} onRetry={retry} />;
  if (!data) return null;

  const counts = score === undefined ? data.daily.counts : countsWith(data.daily.counts, score);
  const bars = counts.map(([at, count]) => ({ at, count }));
  const playersBelow = (limit: number) => playersWhere(counts, (each) => each < limit);
  const [players, beaten] = [playersBelow(Infinity), playersBelow(score ?? 0)];
  if (players === 0) return null;

  return (
    <Section title={title}>
      <BarChart
        label={title}
        range={SCORE_RANGE}
        bars={bars}
        describe={({ at, count }) => words.spread.bar(at, count)}
        mark={score === undefined ? undefined : { at: score, text: words.spread.you(score) }}
      />
      <p>{beaten ? words.spread.beat(beaten, players - 1) : words.spread.players(players)}</p>
      {!closed && <p class="muted">{words.spread.comeBack}</p>}
    </Section>
  );
}

function BestOfDay({ day, score }: Props) {
  const { data, problem } = useProof(day);
  if (!data && (!problem || problem.code === "not_found")) return null;
  return (
    <Section title={verdict.best.title}>
      <Hindsight day={day} score={score} />
    </Section>
  );
}

function Failed(props: { title: string; problem: Problem; onRetry: () => void }) {
  // A day that was never dealt, or has expired, has nothing to tell.
  if (props.problem.code === "not_found") return null;
  return (
    <Section title={props.title}>
      <p class="muted">{explain(props.problem)}</p>
      <Button onClick={props.onRetry}>{common.retry}</Button>
    </Section>
  );
}
