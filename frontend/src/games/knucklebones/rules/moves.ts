import { type ColumnIndex, type Face, type Move, playSeries, type Series } from "./index";

/** A drop is two digits, its die and then its column: `5163` is a 5 in column 1, a 6 in column 3. */
export function makeMove({ die, column }: Move): string {
  return `${die}${column + 1}`;
}

export function parseMoves(moves: string): Move[] {
  return (moves.match(/../g) ?? []).map(([die, column]) => ({
    die: Number(die) as Face,
    column: (Number(column) - 1) as ColumnIndex,
  }));
}

/** The series after these drops, or null if they are misspelt or cannot be played. */
export function replayMoves(start: Series, moves: string): Series | null {
  if (!/^([1-6][1-3])*$/.test(moves)) return null;
  try {
    return parseMoves(moves).reduce(playSeries, start);
  } catch {
    return null;
  }
}
