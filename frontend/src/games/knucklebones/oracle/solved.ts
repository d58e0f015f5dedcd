import type { Position } from "../rules";
import { parsePosition } from "../rules/notation";
import type { ColumnValues } from "./search";

/** A position with the solver's win chance for each drop. */
export interface Solved {
  readonly position: Position;
  readonly exact: ColumnValues;
}

/** Reads a position and three chances, separated by tabs, with `-` for a full column. */
export function readSolvedLine(line: string): Solved {
  const [notation = "", ...cells] = line.split("\t");
  const parsed = parsePosition(notation);
  const [a = null, b = null, c = null] = cells.map((cell) => (cell === "-" ? null : +cell));
  if (!parsed.ok || cells.length !== 3 || [a, b, c].some(Number.isNaN)) {
    throw new RangeError(`This is not a solved position: ${line}`);
  }
  return { position: parsed.position, exact: [a, b, c] };
}
