import { MARKS } from "../../../games/knucklebones/play/computer/figures";
import { LADDER } from "../../../games/knucklebones/play/computer/ladder";
import opponents from "../../../games/knucklebones/text/en/opponents";
import words from "../../../text/en/stats";
import { TrendLine } from "../../../ui/TrendLine";
import { rungAt } from "./level";

const TOP = MARKS.master / 2;
const BOTTOM = MARKS.novice * 1.5;

/** By ratio, which spaces the opponents about evenly. The Oracle's line is the ceiling. */
function heightOf(accuracy: number): number {
  const within = Math.min(Math.max(accuracy, TOP), BOTTOM);
  return 4 + (82 * Math.log(within / TOP)) / Math.log(BOTTOM / TOP);
}

/** The level after each game, oldest first, among the opponents' marks. Higher is better. */
export function LevelChart({ accuracies }: { accuracies: readonly number[] }) {
  const last = accuracies.length - 1;
  const told = accuracies.flatMap((accuracy, n) =>
    (last - n) % 10 && n
      ? []
      : words.level.point(last - n, opponents.names[rungAt(accuracy)], accuracy),
  );
  return (
    <figure class="chart level-chart" aria-label={words.level.chart}>
      <TrendLine
        marks={LADDER.map((rung) => ({
          label: opponents.names[rung],
          height: heightOf(MARKS[rung]),
        }))}
        heights={accuracies.map(heightOf)}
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
