import "./Portrait.css";
import type { Rung } from "../play/computer/ladder";
import { DRAWINGS, type Drawing, INK, type Stroke } from "./drawings";

/** `pleased` and `shaken` are for one drop, and `ahead` and `behind` for the game so far. */
export type Mood = keyof typeof EXPRESSIONS;

interface Expression {
  /** It is open if its path is closed. */
  readonly mouth: string;
  /** The right eye's, in units of a quarter of its radius. */
  readonly brow?: string;
  /** Stands in for the eye. */
  readonly shut?: string;
  /** Beside the face, where it also tells the mood of one who has a beak. */
  readonly sign?: Stroke;
}

const SMILING = "M-3.5 1.5q3.5-6 7 0";
const WORRIED = "M-4-8l8 3";
const DROP = "M20 19q-7 10 0 10t0-10";

const EXPRESSIONS = {
  calm: { mouth: "M-4 0q4 3.5 8 0" },
  thinking: {
    mouth: "M-2 1.5l5-1",
    brow: "M-4-7h8",
    sign: ["#fff", "M-26 27h0M-24 21h0M-20 15h0", 4.5],
  },
  ahead: { mouth: "M-6 0q7 7 13-2q-7 3-13 2z", brow: "M-4-7q4-2.5 8 0" },
  behind: { mouth: "M-4 3q4-4 8 0", brow: WORRIED, sign: ["#9fdcff", DROP] },
  pleased: { mouth: "M-4.5 0q4.5 1 9 0q-1 5-4.5 5t-4.5-5z", shut: SMILING },
  shaken: {
    mouth: "M0 0a3 3.4 0 1 0 .01 0z",
    brow: "M-4-8q4-4 8 0",
    sign: ["#fff", "M-22 25l-6-2M22 25l6-2M-23 31h-6M23 31h6", 2],
  },
  won: {
    mouth: "M-6-1h12q-1 8-6 8t-6-8z",
    shut: SMILING,
    sign: [
      "#ffdb85",
      "M-25 22q1 5 5 6q-4 1-5 6q-1-5-5-6q4-1 5-6M25 22q1 5 5 6q-4 1-5 6q-1-5-5-6q4-1 5-6",
    ],
  },
  // A rueful smile, since all six lose with good grace.
  lost: { mouth: "M-3.5 1q4 3 7.5-1", brow: WORRIED, shut: "M-3.5 0q3.5 4 7 0" },
} satisfies Record<string, Expression>;

/** An opponent's face, as wide as its box. It is decoration: the name stands beside it. */
export function Portrait({ rung, mood = "calm" }: { rung: Rung; mood?: Mood }) {
  const { ground, half, eye, mouth, extras = [] } = DRAWINGS[rung];
  const { brow, shut, sign, mouth: lips }: Expression = EXPRESSIONS[mood];
  return (
    <svg class={`portrait ${mood}`} viewBox="-32 0 64 64" aria-hidden="true">
      <circle cy={32} r={33} fill={ground} />
      <g class="portrait-head">
        {half.map((stroke) => [1, -1].map((side) => draw(stroke, side)))}
        {[1, -1].map((side) => (
          <g key={side} transform={`translate(${side * eye.x} ${eye.y}) scale(${eye.r / 4})`}>
            {shut ? draw([eye.line ?? INK, shut, 1.8], side) : <Eye {...eye} mood={mood} />}
            {brow && draw([INK, brow, 1.6], side)}
          </g>
        ))}
        {mouth && (
          <path
            d={lips}
            transform={`translate(0 ${mouth})`}
            fill={lips.endsWith("z") ? "#7a2226" : "none"}
            stroke={INK}
            stroke-width={1.3}
          />
        )}
        {extras.map((stroke) => draw(stroke, 1))}
      </g>
      {sign && draw(sign, 1)}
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
