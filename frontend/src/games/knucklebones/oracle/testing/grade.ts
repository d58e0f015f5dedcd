import { COLUMNS } from "../../rules";
import { bestColumns, type Opponent } from "../choice";
import { readSolvedLine, type Solved } from "../solved";

/** Means over the positions. Chances and shares run from 0 to 1. */
export interface Grade {
  /** Win chance given away by a move. */
  readonly givenAway: number;
  readonly bestFound: number;
  /** How far a column's value is from its exact chance. It means something only for chances. */
  readonly statedError: number;
}

/** What "near-perfect" promises: 0.010 points of win chance a move, and 0.4 points of error. */
export const ORACLE_LIMITS = { givenAway: 0.0001, statedError: 0.004 };

/** The solver settles to about this, so closer drops are equally good. */
const PRECISION = 0.00005;

/** Reads a file of such lines, which may have comments. */
export function readSolved(text: string): Solved[] {
  return text
    .split("\n")
    .filter((line) => line && !line.startsWith("#"))
    .map(readSolvedLine);
}

/** An opponent's distance from perfect play. A tie counts as the mean of the tied drops. */
export function grade(opponent: Opponent, sample: readonly Solved[]): Grade {
  const graded = sample.map(({ position, exact }) => {
    const values = opponent(position);
    const open = COLUMNS.filter((column) => exact[column] !== null);
    const best = Math.max(...open.map((column) => exact[column] ?? 0));
    return {
      losses: bestColumns(values).map((column) => best - (exact[column] ?? 0)),
      errors: open.map((column) => Math.abs((values[column] ?? 0) - (exact[column] ?? 0))),
    };
  });
  return {
    givenAway: mean(graded.map(({ losses }) => mean(losses))),
    bestFound: mean(graded.map(({ losses }) => mean(losses.map((loss) => +(loss <= PRECISION))))),
    statedError: mean(graded.flatMap(({ errors }) => errors)),
  };
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
