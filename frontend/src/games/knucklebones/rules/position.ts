import {
  type ColumnIndex,
  columnScore,
  countOf,
  type Face,
  hasRoom,
  type Tray,
  withColumn,
} from "./tray";

/** A decision, as the player to move sees it. */
export interface Position {
  readonly mine: Tray;
  readonly theirs: Tray;
  readonly die: Face;
}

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

export function makeTray(tray: Tray): string {
  return tray.map((column) => column.join("") || "0").join("-");
}

/** Writes `35-0-66 2-44-0 5`: the mover's tray, the other tray, and the die in hand. */
export function makePosition({ mine, theirs, die }: Position): string {
  return `${makeTray(mine)} ${makeTray(theirs)} ${die}`;
}
