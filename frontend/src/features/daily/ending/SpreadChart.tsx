import { bestPlaySpread } from "../../../games/four-throws/oracle/spread";
import { SCORE_RANGE } from "../../../games/four-throws/rules";

const [LOWEST, HIGHEST] = SCORE_RANGE;
const [STEP, HEIGHT] = [8, 30];

/** How often best play ends on each score, with the player's picked out. A sentence says the same. */
export function SpreadChart({ score }: { score: number }) {
  const spread = [...bestPlaySpread()];
  const tallest = Math.max(...spread.map(([, chance]) => chance));
  const x = (at: number) => (at - LOWEST + 1) * STEP;
  const bars = (shown: (at: number) => boolean) =>
    spread
      .filter(([at]) => shown(at))
      .map(([at, chance]) => `M${x(at)} ${HEIGHT}v${-Math.max(1, (chance / tallest) * HEIGHT)}`)
      .join("");
  const ends = [LOWEST, HIGHEST].filter((end) => Math.abs(end - score) > 2);
  return (
    <svg class="spread-chart" viewBox={`0 0 ${x(HIGHEST + 1)} ${HEIGHT + 14}`} aria-hidden="true">
      <path d={bars((at) => at > score)} />
      <path class="beaten" d={bars((at) => at < score)} />
      {ends.map((end) => (
        <text key={end} x={x(end)} y={HEIGHT + 12}>
          {end}
        </text>
      ))}
      <g>
        <path d={bars((at) => at === score)} />
        <path class="pin" d={`M${x(score)} 0V${HEIGHT}`} />
        <text x={x(score)} y={HEIGHT + 12}>
          {score}
        </text>
      </g>
    </svg>
  );
}
