import type { Position } from "../rules";
import * as lanes from "./lanes";

// Bound once: under the test runner, each use of an import is a call, which slows the search fourfold.
const { DROPPED, LEAD, lanesOf, MIRROR, NO_ROOM, THEIR_ROOM, total } = lanes;

/** The chance of winning, from 0 to 1, for the side about to roll with these three lanes. */
export type Evaluation = (a: number, b: number, c: number) => number;

/** How good a drop in each column is, the higher the better; null where the column is full. */
export type ColumnValues = readonly [number | null, number | null, number | null];

/** Below every chance, so that a full column is never the best. */
const ILLEGAL = -1;

/**
 * The mover's chance after each drop, by expectimax over every face. `depth` counts the dice read,
 * the one in hand included. A draw counts half, and the 200-dice limit is ignored.
 */
export function search(position: Position, evaluate: Evaluation, depth: number): ColumnValues {
  const [a, b, c] = lanesOf(position);
  const value = (into: number, second: number, third: number) => {
    const chance = afterDrop(
      into,
      position.die - 1,
      mirror(second),
      mirror(third),
      evaluate,
      depth,
    );
    return chance === ILLEGAL ? null : chance;
  };
  return [value(a, b, c), value(b, a, c), value(c, a, b)];
}

function mirror(lane: number): number {
  return MIRROR[lane] as number;
}

/** `b` and `c` are the untouched lanes, already as the other side sees them. */
function afterDrop(
  into: number,
  side: number,
  b: number,
  c: number,
  evaluate: Evaluation,
  depth: number,
): number {
  const a = DROPPED[into * 6 + side] as number;
  if (a === NO_ROOM) return ILLEGAL;
  const filledMyTray = total(THEIR_ROOM, a, b, c) === 0;
  if (filledMyTray) return (1 - Math.sign(total(LEAD, a, b, c))) / 2;
  return 1 - (depth === 1 ? evaluate(a, b, c) : beforeRoll(a, b, c, evaluate, depth - 1));
}

function beforeRoll(a: number, b: number, c: number, evaluate: Evaluation, depth: number): number {
  const theirA = mirror(a);
  const theirB = mirror(b);
  const theirC = mirror(c);
  let sum = 0;
  for (let side = 0; side < 6; side++) {
    sum += Math.max(
      afterDrop(a, side, theirB, theirC, evaluate, depth),
      afterDrop(b, side, theirA, theirC, evaluate, depth),
      afterDrop(c, side, theirA, theirB, evaluate, depth),
    );
  }
  return sum / 6;
}
