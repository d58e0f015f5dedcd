import game from "../../text/en/game";
import words from "../../text/en/review";
import type { Hundredths, Ledger } from "../ledger";
import { formatChange, formatPoints } from "../wording";

const [WIDTH, HEIGHT, TOP, BOTTOM, MARGIN, BAR] = [320, 150, 18, 114, 30, 22];

/** A waterfall from par to the score: each throw's luck, then what its decision gave away. */
export function LedgerChart({ ledger: { entries, par, score } }: { ledger: Ledger }) {
  const levels = [par, ...entries.flatMap(({ before, luck, after }) => [before + luck, after])];
  const middle = (Math.max(...levels) + Math.min(...levels)) / 2;
  // A quiet turn should look quiet, so the chart never spans less than ten points.
  const span = Math.max(Math.max(...levels) - Math.min(...levels), 1000);
  const y = (level: Hundredths) => (TOP + BOTTOM) / 2 - ((level - middle) / span) * (BOTTOM - TOP);
  const slot = (WIDTH - 2 * MARGIN) / entries.length;

  /** Luck is labelled above its bar and a mistake below, so that neighbours never collide. */
  function bar(kind: "luck" | "mistake", x: number, from: Hundredths, change: Hundredths) {
    const top = y(Math.max(from, from + change));
    const height = Math.max(y(Math.min(from, from + change)) - top, 1.5);
    return (
      <g data-term={kind}>
        <rect x={x} y={top} width={BAR} height={height} rx={2} />
        <text x={x + BAR / 2} y={kind === "luck" ? top - 5 : top + height + 12}>
          {formatChange(change)}
        </text>
      </g>
    );
  }

  return (
    <svg
      class="ledger-chart"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={words.chart}
    >
      <text x={MARGIN / 2 - 2} y={y(par) + 3.5}>
        {formatPoints(par)}
      </text>
      {entries.map(({ before, luck, mistake, after }, n) => {
        const left = MARGIN + n * slot;
        const centre = left + slot / 2;
        const start = centre - (mistake ? BAR + 1 : BAR / 2);
        const end = 2 * centre - start;
        return (
          <g key={n}>
            <path d={`M${left} ${y(before)}H${start}M${end} ${y(after)}H${left + slot}`} />
            {bar("luck", start, before, luck)}
            {mistake > 0 && bar("mistake", centre + 1, before + luck, -mistake)}
            <text x={centre} y={HEIGHT - 4}>
              {game.throwNumber(n + 1)}
            </text>
          </g>
        );
      })}
      <text data-term="score" x={WIDTH - MARGIN / 2} y={y(score) + 5}>
        {score / 100}
      </text>
    </svg>
  );
}
