import { accuracyOfTurns, countsForAccuracy } from "../../../games/four-throws/history/accuracy";
import { bestAverage } from "../../../games/four-throws/oracle/values";
import { SCORE_RANGE } from "../../../games/four-throws/rules";
import type { PlayedTurn } from "../../../games/four-throws/saves/turns";
import { formatAccuracy } from "../../../text/accuracy";
import words from "../../../text/en/stats";
import { formatNumber } from "../../../text/format";
import { Section } from "../../../ui/Article";
import { BarChart } from "../../../ui/BarChart";
import { icons } from "../../../ui/Icon";
import { State } from "../../../ui/State";
import { Tiles } from "../../../ui/Tiles";
import { AccuracyChart } from "./AccuracyChart";
import { accuracyOverTime, averageScore, scoreSpread } from "./summary";

interface Props {
  turns: readonly PlayedTurn[];
}

const PERIODS = 20;

export function Scores({ turns }: Props) {
  const { scores } = words;
  if (turns.length === 0) return <NoTurns title={scores.title} text={scores.empty} />;
  const spread = scoreSpread(turns);
  return (
    <Section title={scores.title}>
      <Tiles
        figures={[
          [scores.average, formatNumber(averageScore(spread), 1)],
          [scores.highest, formatNumber(Math.max(...spread.map(({ at }) => at)))],
          [scores.turns, formatNumber(turns.length)],
        ]}
      />
      <BarChart
        label={scores.chart}
        range={SCORE_RANGE}
        bars={spread}
        describe={({ at, count }) => scores.bar(at, count)}
        mark={{ at: bestAverage(), text: scores.bestPlay(bestAverage()) }}
      />
      <p class="muted stats-note">{scores.about}</p>
    </Section>
  );
}

export function Decisions(props: Props) {
  const { accuracy } = words;
  const turns = props.turns.filter(countsForAccuracy);
  if (turns.length === 0) {
    return <NoTurns title={accuracy.title} text={`${accuracy.empty} ${accuracy.unaided}`} />;
  }
  const periods = accuracyOverTime(turns, PERIODS);
  return (
    <Section title={accuracy.title}>
      <Tiles figures={[[accuracy.overall, formatAccuracy(accuracyOfTurns(turns))]]} />
      <AccuracyChart periods={periods} />
      <p class="muted stats-note">
        {accuracy.about} {accuracy.unaided}
      </p>
    </Section>
  );
}

function NoTurns({ title, text }: { title: string; text: string }) {
  return (
    <Section title={title}>
      <State heading="h3" icon={icons.chart} title={words.noTurns} text={text} />
    </Section>
  );
}
