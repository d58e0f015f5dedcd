import type { ColumnValues } from "../../oracle/search";
import type { GameRecord } from "../../review/record";
import type { ColumnIndex, Position } from "../../rules";
import type { OpponentName } from "./ladder";

export interface Question {
  readonly opponent: OpponentName;
  readonly position: Position;
  /** Breaks ties: the same question always gets the same answer. */
  readonly seed: number;
}

export interface Answer {
  readonly column: ColumnIndex;
  readonly values: ColumnValues;
}

/** Reviews one game in depth, or judges many quickly. */
export type OracleTask = { readonly game: GameRecord } | { readonly games: readonly GameRecord[] };
export type Task = { readonly question: Question } | OracleTask;

export type Request = Task & { readonly id: number };
export type Reply =
  | { readonly id: number; readonly answer: unknown }
  | { readonly id: number; readonly error: string };
