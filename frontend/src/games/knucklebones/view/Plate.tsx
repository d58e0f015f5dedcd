import "./Plate.css";
import type { ComponentChildren } from "preact";
import { CountUp } from "../../../ui/CountUp";
import { classes } from "../../../ui/classes";
import type { Seat } from "../rules";
import words from "../text/en/table";
import { LANDS_MS } from "./choreography";

export interface Player {
  readonly name: string;
  /** A round picture. Without one, the player is a pawn in the colour of their felt. */
  readonly face?: ComponentChildren;
  /** A word or two beside the studs, such as a rank. */
  readonly tag?: string;
  /** Points in the series so far. */
  readonly points?: number;
  /** A few words under the name. */
  readonly about?: ComponentChildren;
  /** What they are saying, laid over the room beside their face. */
  readonly speech?: ComponentChildren;
}

interface Props extends Player {
  seat: Seat;
  side: "near" | "far";
  total: number;
  bestOf: number;
  /** It is this player's turn, or they have won. */
  lit: boolean;
  /** The die in hand. */
  children: ComponentChildren;
}

/** A player's end of the board: who they are, the cup their die is rolled in, and their total. */
export function Plate(props: Props) {
  const { seat, side, name, face, tag, points, about, total, bestOf, lit, children } = props;
  return (
    <div class={classes("plate", side, lit && "lit")} data-seat={seat}>
      <div class="plate-who">
        <span class="plate-face">{face ?? <Pawn />}</span>
        <div>
          <div class="plate-name">
            <bdi>{name}</bdi>
            {about}
            <div class="plate-notes">
              {tag && <span class="rank">{tag}</span>}
              {points !== undefined && bestOf > 1 && <Studs points={points} bestOf={bestOf} />}
            </div>
          </div>
          {props.speech}
        </div>
      </div>
      <div class="cup">{children}</div>
      <strong class="plate-total" role="img" aria-label={words.total(name, total)}>
        <CountUp value={total} delay={LANDS_MS} />
      </strong>
    </div>
  );
}

function Studs({ points, bestOf }: { points: number; bestOf: number }) {
  const length = Math.ceil(Math.max(points, bestOf / 2));
  return (
    <span class="studs" role="img" aria-label={words.matchPoints(points)}>
      {Array.from({ length }, (_, n) => (
        <i key={n} class={classes(points > n && (points < n + 1 ? "half" : "won"))} />
      ))}
    </span>
  );
}

function Pawn() {
  return (
    <svg class="pawn" viewBox="0 0 64 64" aria-hidden="true">
      <path d="M27 29a9 9 0 1 1 10 0h3v4h-3q0 9 7 15v5H20v-5q7-6 7-15h-3v-4z" />
    </svg>
  );
}
