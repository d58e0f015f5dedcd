import {
  COLUMN_SIZE,
  type Column,
  type ColumnIndex,
  countOf,
  type DropEffect,
  drop,
  dropEffect,
  FACES,
  type Face,
  openColumns,
  type Position,
  type Tray,
  trayScore,
} from "../../rules";

/** All the dice of one face in one column. */
export interface Group {
  readonly face: Face;
  readonly count: number;
}

/** What a drop does, and what it leaves. Columns are as they stand after it. */
export interface Outcome extends DropEffect {
  readonly column: ColumnIndex;
  readonly own: Column;
  readonly facing: Column;
  /** The dropped die, with those that it joined. */
  readonly placed: Group;
  readonly swing: number;
  /** The mover's points less the opponent's. */
  readonly lead: number;
  readonly myCells: number;
  readonly theirCells: number;
  /** The faces with which the opponent's next drop would fill their tray and win. */
  readonly fatalFaces: number;
}

export function outcomeOf(position: Position, column: ColumnIndex): Outcome {
  const { mine, theirs } = drop(position, column);
  const effect = dropEffect(position, column);
  return {
    ...effect,
    column,
    own: mine[column],
    facing: theirs[column],
    placed: { face: position.die, count: countOf(mine[column], position.die) },
    swing: effect.gained + effect.lost,
    lead: trayScore(mine) - trayScore(theirs),
    myCells: freeCells(mine),
    theirCells: freeCells(theirs),
    fatalFaces: FACES.filter((die) => winsAtOnce({ mine: theirs, theirs: mine, die })).length,
  };
}

/** The opponent's dice that a drop knocks out. */
export function knocked({ placed, removed }: Outcome): Group {
  return { face: placed.face, count: removed };
}

export function roomIn(column: Column): number {
  return COLUMN_SIZE - column.length;
}

export function worthOf({ face, count }: Group): number {
  return face * count * count;
}

/** The group that scores most, leaving out one face if it is given. */
export function topGroup(column: Column, except?: Face): Group | undefined {
  return column
    .filter((face) => face !== except)
    .map((face) => ({ face, count: countOf(column, face) }))
    .sort((a, b) => worthOf(b) - worthOf(a))[0];
}

function freeCells(tray: Tray): number {
  return tray.reduce((sum, column) => sum + roomIn(column), 0);
}

function winsAtOnce(position: Position): boolean {
  if (freeCells(position.mine) !== 1) return false;
  const { mine, theirs } = drop(position, openColumns(position.mine)[0] as ColumnIndex);
  return trayScore(mine) > trayScore(theirs);
}
