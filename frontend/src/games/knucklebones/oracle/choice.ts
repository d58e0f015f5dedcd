import { pick, type Random } from "../play/computer/random";
import { COLUMNS, type ColumnIndex, type Position } from "../rules";
import type { ColumnValues } from "./search";

/** A way of thinking. It sees the trays and the die in hand, and nothing of the dice to come. */
export type Opponent = (position: Position) => ColumnValues;

/** Equal drops can differ by rounding, because their lanes are added in a different order. */
const TIE = 1e-9;

export function bestColumns(values: ColumnValues): ColumnIndex[] {
  const best = Math.max(...values.filter((value) => value !== null));
  return COLUMNS.filter((column) => (values[column] ?? -Infinity) >= best - TIE);
}

export function chooseColumn(values: ColumnValues, random: Random): ColumnIndex {
  return pick(bestColumns(values), random);
}
