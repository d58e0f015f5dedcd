import type { Position } from "./position";
import { type ColumnIndex, columnScore, countOf, hasRoom, withColumn } from "./tray";

export interface DropEffect {
  /** Points that the mover's tray gains. */
  readonly gained: number;
  /** Dice knocked out of the facing column. */
  readonly removed: number;
  /** Points that the other tray loses with them. */
  readonly lost: number;
}

/** Both trays after the drop. Throws a RangeError if the column is full. */
export function drop({ mine, theirs, die }: Position, column: ColumnIndex): Omit<Position, "die"> {
  if (!hasRoom(mine[column])) throw new RangeError(`Column ${column + 1} is full.`);
  const survivors = theirs[column].filter((face) => face !== die);
  return {
    mine: withColumn(mine, column, [...mine[column], die]),
    theirs: withColumn(theirs, column, survivors),
  };
}

export function dropEffect(position: Position, column: ColumnIndex): DropEffect {
  const { mine, theirs } = drop(position, column);
  return {
    gained: columnScore(mine[column]) - columnScore(position.mine[column]),
    removed: countOf(position.theirs[column], position.die),
    lost: columnScore(position.theirs[column]) - columnScore(theirs[column]),
  };
}
