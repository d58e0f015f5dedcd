import "../../../ui/charts.css";
import { formatAccuracy } from "../../../text/accuracy";
import words from "../../../text/en/stats";
import { formatDay, formatPercent } from "../../../text/format";
import type { Period } from "./summary";

const LEVELS = [0, 0.5, 1];

/** Accuracy, period by period. Screen readers get the periods as a list. */
export function AccuracyChart({ periods }: { periods: readonly Period[] }) {
  const y = (share: number) => `${84 - share * 78}%`;
  const points = periods.map((period, n) => ({
    x: `${periods.length > 1 ? 3 + (94 * n) / (periods.length - 1) : 50}%`,
    y: y(period.accuracy),
    text: words.accuracy.period(period, formatAccuracy(period.accuracy)),
  }));
  const ends = [...new Set([periods[0]?.first, periods.at(-1)?.last])];
  return (
    <figure class="chart trend" aria-label={words.accuracy.chart}>
      <svg aria-hidden="true">
        {LEVELS.map((share) => (
          <g key={share}>
            <line
              class={share ? "trend-level" : "chart-axis"}
              x2="100%"
              y1={y(share)}
              y2={y(share)}
            />
            <text x={-6} y={y(share)} text-anchor="end" dominant-baseline="middle">
              {formatPercent(share)}
            </text>
          </g>
        ))}
        {points.map(({ x, y, text }, n) => (
          <g key={x} class="trend-point">
            <line x1={x} y1={y} x2={points[n + 1]?.x ?? x} y2={points[n + 1]?.y ?? y} />
            <circle cx={x} cy={y} r={3.5}>
              <title>{text}</title>
            </circle>
          </g>
        ))}
        {ends.map((day = "", n) => (
          <text
            key={day}
            x={ends.length > 1 ? `${n * 100}%` : "50%"}
            y="98%"
            text-anchor={ends.length > 1 ? (n ? "end" : "start") : "middle"}
          >
            {formatDay(day, { dateStyle: "medium" })}
          </text>
        ))}
      </svg>
      <ul class="unseen">
        {points.map(({ x, text }) => (
          <li key={x}>{text}</li>
        ))}
      </ul>
    </figure>
  );
}
