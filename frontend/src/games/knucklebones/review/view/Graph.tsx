import "./Graph.css";
import { formatPercent } from "../../../../text/format";
import words from "../../text/en/review";
import { type Review, seenBy } from "../review";
import { isMistake } from "../verdicts";
import { Mark } from "./Mark";

interface Props {
  review: Review;
  title: string;
  step: number;
  /** What the step shows, for screen readers. */
  said: string;
  onStep: (step: number) => void;
}

/** Seat 0's chance through the game. It is also a slider, for a finger or the arrow keys. */
export function Graph({ review: { drops, result }, title, step, said, onStep }: Props) {
  const x = (at: number) => (100 * at) / drops.length;
  const y = (chance: number) => 100 - 100 * chance;
  const after = drops.map(({ seat, chance }) => seenBy(seat, chance));
  const points = drops.flatMap(({ seat, chance, cost }, at) =>
    [chance + cost, chance].map((value) => `${x(at)},${y(seenBy(seat, value))}`),
  );
  const line = `${points.join(" ")} 100,${y(result)}`;
  const now = after[step] ?? result;
  return (
    <figure class="kb-graph">
      <figcaption>
        {title} <b>{formatPercent(now, 1)}</b>
      </figcaption>
      <div>
        <div class="kb-graph-plot" aria-hidden="true">
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
            <polygon points={`0,100 ${line} 100,100`} />
            <path class="even" d="M0 50H100" />
            <polyline points={line} />
            <path d={`M${x(step)} 0V100`} />
          </svg>
          <i style={{ left: `${x(step)}%`, top: `${y(now)}%` }} />
          {drops.map(
            (drop, at) =>
              isMistake(drop) && (
                <span key={at} style={{ left: `${x(at)}%`, top: `${y(after[at] ?? 0)}%` }}>
                  <Mark verdict={drop.verdict} bare />
                </span>
              ),
          )}
        </div>
        <input
          type="range"
          min={0}
          max={drops.length}
          value={step}
          aria-label={words.graph.step}
          aria-valuetext={said}
          onInput={(event) => onStep(event.currentTarget.valueAsNumber)}
        />
      </div>
    </figure>
  );
}
