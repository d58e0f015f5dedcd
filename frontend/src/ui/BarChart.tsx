import "./charts.css";
import { formatNumber } from "../text/format";
import { classes } from "./classes";

export interface Bar {
  at: number;
  count: number;
}

interface Props {
  label: string;
  /** The first and last whole numbers along the axis. */
  range: readonly [number, number];
  bars: readonly Bar[];
  /** One bar as a sentence, for screen readers and for hovering. */
  describe: (bar: Bar) => string;
  /** A flag on the axis, such as "You". A bar that stands there is brass. */
  mark?: { at: number; text: string };
}

/** Room above the bars for the flag, and below them for the axis, in percent of the height. */
const TOP = 16;
const FLOOR = 86;

/** How often each whole number came up. Screen readers get the bars as a list. */
export function BarChart({ label, range: [first, last], bars, describe, mark }: Props) {
  const step = 100 / (last - first + 1);
  const centre = (at: number) => (at - first + 0.5) * step;
  const shown = bars.filter((bar) => bar.count > 0).sort((a, b) => a.at - b.at);
  const tallest = Math.max(...shown.map((bar) => bar.count));
  return (
    <figure class="chart" aria-label={label}>
      <svg aria-hidden="true">
        {mark && <Flag x={centre(mark.at)} text={mark.text} />}
        {shown.map((bar) => {
          const height = Math.max(2, ((FLOOR - TOP) * bar.count) / tallest);
          return (
            <rect
              key={bar.at}
              class={classes("chart-bar", bar.at === mark?.at && "marked")}
              x={`${centre(bar.at) - step * 0.4}%`}
              y={`${FLOOR - height}%`}
              width={`${step * 0.8}%`}
              height={`${height}%`}
              rx={2}
            >
              <title>{describe(bar)}</title>
            </rect>
          );
        })}
        <line class="chart-axis" x2="100%" y1={`${FLOOR}%`} y2={`${FLOOR}%`} />
        {ticks(first, last).map((at) => (
          <text key={at} x={`${centre(at)}%`} y="98%" text-anchor="middle">
            {formatNumber(at)}
          </text>
        ))}
      </svg>
      <ul class="unseen">
        {mark && <li>{mark.text}</li>}
        {shown.map((bar) => (
          <li key={bar.at}>{describe(bar)}</li>
        ))}
      </ul>
    </figure>
  );
}

function Flag({ x, text }: { x: number; text: string }) {
  const anchor = x < 25 ? "start" : x > 75 ? "end" : "middle";
  return (
    <g class="chart-flag">
      <line x1={`${x}%`} x2={`${x}%`} y1={`${TOP - 4}%`} y2={`${FLOOR}%`} />
      <text x={`${x}%`} y={`${TOP - 7}%`} text-anchor={anchor}>
        {text}
      </text>
    </g>
  );
}

/** Round numbers within the range, few enough to read on a phone. */
function ticks(first: number, last: number): number[] {
  const gap = [1, 2, 5, 10, 20, 50].find((size) => (last - first) / size <= 8) ?? 100;
  const start = Math.ceil(first / gap) * gap;
  return Array.from({ length: Math.floor((last - start) / gap) + 1 }, (_, n) => start + n * gap);
}
