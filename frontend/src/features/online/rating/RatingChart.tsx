import words from "../../../text/en/rating";
import { TrendLine } from "../../../ui/TrendLine";

const STEPS = [10, 25, 50, 100, 250];
const MOST_STEPS = 4;

/** Round figures for the lines across the chart, from just under the ratings to just over. */
export function linesFor(ratings: readonly number[]): number[] {
  const [least, most] = [Math.min(...ratings), Math.max(...ratings)];
  const step = STEPS.find((each) => most - least <= each * MOST_STEPS) ?? 250;
  const from = Math.floor(least / step);
  const to = Math.max(Math.ceil(most / step), from + 1);
  return Array.from({ length: to - from + 1 }, (_, n) => (from + n) * step);
}

/** A rating after each of two or more matches, oldest first. */
export function RatingChart({ ratings }: { ratings: readonly number[] }) {
  const lines = linesFor(ratings);
  const [bottom, top] = [Math.min(...lines), Math.max(...lines)];
  const heightOf = (rating: number) => 4 + (80 * (top - rating)) / (top - bottom);
  const last = ratings.length - 1;
  const [first = 0, latest = 0] = [ratings[0], ratings[last]];
  const told = words.chart.told(last, first, latest, Math.min(...ratings), Math.max(...ratings));
  return (
    <div class="chart trend rating-chart" role="img" aria-label={told}>
      <TrendLine
        marks={lines.map((line) => ({ label: String(line), height: heightOf(line) }))}
        heights={ratings.map(heightOf)}
        from={words.chart.ago(last)}
        to={words.chart.now}
      />
    </div>
  );
}
