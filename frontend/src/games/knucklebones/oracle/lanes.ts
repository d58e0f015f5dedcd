import { COLUMN_SIZE, type Column, columnScore, FACES, hasRoom, type Position } from "../rules";

/**
 * A lane is a column and the one facing it, ignoring the order of their dice. There are few enough
 * to number them, which turns a position into three numbers and a drop into one look-up.
 */
export interface Lane {
  readonly mine: Column;
  readonly theirs: Column;
}

export type Lanes = readonly [number, number, number];

/** What DROPPED holds where the column is full. */
export const NO_ROOM = -1;

function sortedColumns(column: Column = []): Column[] {
  const next = hasRoom(column) ? FACES.filter((face) => face >= (column.at(-1) ?? 1)) : [];
  return [column, ...next.flatMap((face) => sortedColumns([...column, face]))];
}

/** Two bits a face hold its count, so the order of the dice is lost. */
function columnKey(column: Column): number {
  return column.reduce<number>((key, face) => key + (1 << (2 * face - 2)), 0);
}

function laneKey(mine: Column, theirs: Column): number {
  return (columnKey(mine) << 12) | columnKey(theirs);
}

const ALL_COLUMNS = sortedColumns();

/**
 * Every lane, by number: ordered by `mine` and then `theirs`, each as a sorted word
 * (empty, 1, 11, 111, 112 and so on). Facing columns never share a face.
 */
export const LANES: readonly Lane[] = ALL_COLUMNS.flatMap((mine) =>
  ALL_COLUMNS.filter((theirs) => !theirs.some((face) => mine.includes(face))).map((theirs) => ({
    mine,
    theirs,
  })),
);

const NUMBERS = new Map(LANES.map(({ mine, theirs }, lane) => [laneKey(mine, theirs), lane]));

export function laneOf(mine: Column, theirs: Column): number {
  const lane = NUMBERS.get(laneKey(mine, theirs));
  if (lane === undefined) throw new RangeError(`No game puts [${mine}] opposite [${theirs}].`);
  return lane;
}

export function lanesOf({ mine, theirs }: Omit<Position, "die">): Lanes {
  return [laneOf(mine[0], theirs[0]), laneOf(mine[1], theirs[1]), laneOf(mine[2], theirs[2])];
}

/** The lane as the other side sees it. */
export const MIRROR = Int16Array.from(LANES, ({ mine, theirs }) => laneOf(theirs, mine));
/** My points less theirs. */
export const LEAD = Int16Array.from(
  LANES,
  ({ mine, theirs }) => columnScore(mine) - columnScore(theirs),
);
export const MY_ROOM = Int16Array.from(LANES, ({ mine }) => COLUMN_SIZE - mine.length);
export const THEIR_ROOM = Int16Array.from(LANES, ({ theirs }) => COLUMN_SIZE - theirs.length);

/** At `lane * 6 + face - 1`: the lane after I drop that face, as the other side then sees it. */
export const DROPPED = Int16Array.from(
  LANES.flatMap(({ mine, theirs }) =>
    FACES.map((face) => {
      const survivors = theirs.filter((die) => die !== face);
      return hasRoom(mine) ? laneOf(survivors, [...mine, face]) : NO_ROOM;
    }),
  ),
);

/** The sum of a per-lane table over a position. */
export function total(table: Int16Array, a: number, b: number, c: number): number {
  return (table[a] as number) + (table[b] as number) + (table[c] as number);
}
