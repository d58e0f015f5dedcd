import "./Portrait.css";
import type { Rung } from "../play/computer/ladder";
import { DRAWINGS, type Drawing, INK, type Stroke } from "./drawings";

export type Mood = "calm" | "thinking" | "pleased" | "shaken";

const MOUTHS: Record<Mood, string> = {
  calm: "M-4 0q4 3.5 8 0",
  thinking: "M-2 1.5l5-1",
  pleased: "M-4.5 0q4.5 1 9 0q-1 5-4.5 5t-4.5-5",
  shaken: "M0 0a2 2.4 0 1 0 .01 0",
};

/** An opponent's face, as wide as its box. It is decoration: the name stands beside it. */
export function Portrait({ rung, mood = "calm" }: { rung: Rung; mood?: Mood }) {
  const { ground, half, eye, mouth, extras = [] } = DRAWINGS[rung];
  return (
    <svg class={`portrait ${mood}`} viewBox="-32 0 64 64" aria-hidden="true">
      <circle cy={32} r={33} fill={ground} />
      <g class="portrait-head">
        {half.map((stroke) => [1, -1].map((side) => draw(stroke, side)))}
        {[eye.x, -eye.x].map((x) => (
          <g key={x} transform={`translate(${x} ${eye.y}) scale(${eye.r / 4})`}>
            <Eye {...eye} mood={mood} />
          </g>
        ))}
        {mouth && (
          <path
            d={MOUTHS[mood]}
            transform={`translate(0 ${mouth})`}
            fill={mood === "pleased" || mood === "shaken" ? "#7a2226" : "none"}
            stroke={INK}
          />
        )}
        {extras.map((stroke) => draw(stroke, 1))}
      </g>
    </svg>
  );
}

/** A filled shape has a thin edge of its own colour, which hides the seam between the halves. */
function draw([colour, path, width]: Stroke, side: number) {
  return (
    <path
      d={path}
      transform={`scale(${side} 1)`}
      fill={width ? "none" : colour}
      stroke={colour}
      stroke-width={width}
    />
  );
}

function Eye({ iris, lid, mood }: Drawing["eye"] & { mood: Mood }) {
  if (mood === "pleased") {
    return <path d="M-3.5 1.5q3.5-6 7 0" fill="none" stroke={INK} stroke-width={1.8} />;
  }
  return (
    <g class="portrait-eye">
      <circle r={4} fill={iris} stroke={INK} stroke-width={0.6} />
      <g class="portrait-pupil">
        <circle r={2.5} fill={INK} />
        <circle cx={-0.8} cy={-0.6} r={0.8} fill="#fff" />
      </g>
      {lid && mood !== "shaken" && (
        <path d="M-4-1.2a4.2 4.2 0 0 1 8 0z" fill={lid} stroke={INK} stroke-width={0.6} />
      )}
    </g>
  );
}
