import { bestColumns } from "../../games/knucklebones/oracle/choice";
import type { ColumnValues } from "../../games/knucklebones/oracle/search";
import type { ColumnIndex, Position } from "../../games/knucklebones/rules";
import { parsePosition } from "../../games/knucklebones/rules/parse";

export interface Puzzle {
  readonly position: Position;
  /** The mover's exact win chance after each drop. */
  readonly chances: ColumnValues;
  readonly best: ColumnIndex;
}

/** Reads a line of `puzzles.tsv`. Throws if it is not one. */
export function readPuzzle(line: string): Puzzle {
  const [written = "", ...cells] = line.split("\t");
  const parsed = parsePosition(written);
  if (!parsed.ok || cells.length !== 3) throw new RangeError(`Not a puzzle: ${line}`);
  const chance = (at: ColumnIndex) => (cells[at] === "-" ? null : Number(cells[at]));
  const chances = [chance(0), chance(1), chance(2)] as const;
  return { position: parsed.position, chances, best: bestColumns(chances)[0] as ColumnIndex };
}

/** For each answer so far, whether it was the best column. */
export function grade(puzzles: readonly Puzzle[], columns: readonly ColumnIndex[]): boolean[] {
  return columns.map((column, at) => column === puzzles[at]?.best);
}
