import type { Face } from "../../../lib/dice";

export { FACES, type Face } from "../../../lib/dice";

export type ColumnIndex = 0 | 1 | 2;
/** Dice from the middle of the table outward. */
export type Column = readonly Face[];
export type Tray = readonly [Column, Column, Column];

export const COLUMNS: readonly ColumnIndex[] = [0, 1, 2];
export const COLUMN_SIZE = 3;
export const EMPTY_TRAY: Tray = [[], [], []];

export function countOf(column: Column, face: Face): number {
  return column.filter((die) => die === face).length;
}

/** Each die counts once for every die of its face, so `n` alike make `face × n²`. */
export function columnScore(column: Column): number {
  return column.reduce<number>((sum, die) => sum + die * countOf(column, die), 0);
}

export function trayScore(tray: Tray): number {
  return tray.reduce((sum, column) => sum + columnScore(column), 0);
}

export function hasRoom(column: Column): boolean {
  return column.length < COLUMN_SIZE;
}

export function openColumns(tray: Tray): ColumnIndex[] {
  return COLUMNS.filter((column) => hasRoom(tray[column]));
}

export function isFull(tray: Tray): boolean {
  return !tray.some(hasRoom);
}

export function withColumn(tray: Tray, index: ColumnIndex, column: Column): Tray {
  const pick = (at: ColumnIndex) => (at === index ? column : tray[at]);
  return [pick(0), pick(1), pick(2)];
}
