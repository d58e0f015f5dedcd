import { bestColumns } from "../../../oracle/choice";
import type { Solved } from "../../../oracle/solved";
import { type ColumnIndex, makePosition, openColumns, type Position } from "../../../rules";
import { parsePosition } from "../../../rules/notation";

/** A line of tests/vectors/mistakes.tsv. */
export interface Mistake {
  readonly notation: string;
  readonly position: Position;
  readonly best: ColumnIndex;
  readonly played: ColumnIndex;
  readonly player: string;
}

export function readMistakes(text: string): Mistake[] {
  const lines = text.split("\n").filter((line) => line && !line.startsWith("#"));
  return lines.map((line) => {
    const [notation = "", best, played, , player = ""] = line.split("\t");
    const parsed = parsePosition(notation);
    if (!parsed.ok) throw new RangeError(`This is not a mistake: ${line}`);
    const column = (cell?: string) => (Number(cell) - 1) as ColumnIndex;
    return {
      notation,
      position: parsed.position,
      best: column(best),
      played: column(played),
      player,
    };
  });
}

/** Each solved position's best column against every column that is worse. */
export function everyWorseDrop(solved: readonly Solved[], player: string): Mistake[] {
  return solved.flatMap(({ position, exact }) => {
    const bests = bestColumns(exact);
    const [notation, best] = [makePosition(position), bests[0] as ColumnIndex];
    return openColumns(position.mine)
      .filter((column) => !bests.includes(column))
      .map((played) => ({ notation, position, best, played, player }));
  });
}
