import type { ColumnIndex, Position } from "../../../rules";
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
