import "./charts.css";

interface Props {
  /** The lines across. Every height is a percentage, from the top. */
  marks: readonly { label: string; height: number }[];
  /** Two or more, oldest first. */
  heights: readonly number[];
  from: string;
  to: string;
}

/** The picture in a `.chart` of one figure over time. Its owner says the same in words. */
export function TrendLine({ marks, heights, from, to }: Props) {
  const last = heights.length - 1;
  const points = heights.map((height, n) => `${(100 * n) / last},${height}`);
  return (
    <svg aria-hidden="true">
      {marks.map(({ label, height }) => (
        <g key={label}>
          <line class="trend-level" x2="100%" y1={`${height}%`} y2={`${height}%`} />
          <text x={-6} y={`${height}%`} text-anchor="end" dominant-baseline="middle">
            {label}
          </text>
        </g>
      ))}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polyline class="trend-point" points={points.join(" ")} />
      </svg>
      <circle class="trend-point" cx="100%" cy={`${heights[last]}%`} r={4} />
      <text y="98%">{from}</text>
      <text x="100%" y="98%" text-anchor="end">
        {to}
      </text>
    </svg>
  );
}
