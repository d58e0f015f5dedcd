import * as lanes from "../../oracle/lanes";
import type { Evaluation } from "../../oracle/search";
import { type Column, columnScore, hasRoom } from "../../rules";

/** What each feature of a position is worth, in points, to the side about to roll. */
export interface Weights {
  /** Cost of each of my points that faces a column with room. */
  readonly myExposure: number;
  readonly theirExposure: number;
  /** Worth of each pip in a column with room, where it may yet be matched. */
  readonly openPip: number;
  /** Cost of each free cell: whoever has fewer decides when the game ends. */
  readonly freeCell: number;
  /** Worth of being the next to roll. */
  readonly roll: number;
  /** How large a lead still leaves the result in doubt, and its growth with each drop to go. */
  readonly doubt: number;
  readonly doubtPerCell: number;
}

function exposed(column: Column, facing: Column): number {
  return hasRoom(facing) ? columnScore(column) : 0;
}

function openPips(column: Column): number {
  return hasRoom(column) ? column.reduce<number>((sum, die) => sum + die, 0) : 0;
}

/** Turns a weighted lead into a chance of winning, so that a side ahead plays safe and one behind gambles. */
export function winChance(weights: Weights): Evaluation {
  const { LANES, MY_ROOM, THEIR_ROOM, total } = lanes;
  const { roll, doubt, doubtPerCell } = weights;
  const worth = Float64Array.from(
    LANES,
    ({ mine, theirs }) =>
      columnScore(mine) -
      columnScore(theirs) -
      weights.myExposure * exposed(mine, theirs) +
      weights.theirExposure * exposed(theirs, mine) +
      weights.openPip * (openPips(mine) - openPips(theirs)) -
      weights.freeCell * (theirs.length - mine.length),
  );
  return (a, b, c) => {
    const lead = (worth[a] as number) + (worth[b] as number) + (worth[c] as number) + roll;
    const dropsToGo = Math.min(total(MY_ROOM, a, b, c), total(THEIR_ROOM, a, b, c));
    return 1 / (1 + Math.exp(-lead / (doubt + doubtPerCell * dropsToGo)));
  };
}
