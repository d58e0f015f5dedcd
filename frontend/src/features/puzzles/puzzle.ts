import { bestColumns } from "../../games/knucklebones/oracle/choice";
import type { ColumnValues } from "../../games/knucklebones/oracle/search";
import { readSolvedLine } from "../../games/knucklebones/oracle/solved";
import type { ColumnIndex, Position } from "../../games/knucklebones/rules";

export interface Puzzle {
  readonly position: Position;
  /** The mover's exact win chance after each drop. */
  readonly chances: ColumnValues;
  readonly best: ColumnIndex;
}

/** Reads a line of `puzzles.tsv`. Throws if it is not one. */
export function readPuzzle(line: string): Puzzle {
  const { position, exact: chances } = readSolvedLine(line);
  return { position, chances, best: bestColumns(chances)[0] as ColumnIndex };
}

/** For each answer so far, whether it was the best column. */
export function grade(puzzles: readonly Puzzle[], columns: readonly ColumnIndex[]): boolean[] {
  return columns.map((column, at) => column === puzzles[at]?.best);
}
