import * as v from "valibot";
import { type Day, isDay } from "../../lib/days";
import { createRecordSave } from "../../lib/saves/recordSave";
import { PUZZLES_A_DAY } from "./puzzlesOfTheDay";

const daySchema = v.pipe(v.string(), v.check(isDay));
const BY_DAY = { id: daySchema, lasting: false };

/** What a day's answers have, finished or not. */
const answerFields = {
  /** The column picked in each puzzle so far, from 0. */
  columns: v.pipe(v.array(v.picklist([0, 1, 2])), v.maxLength(PUZZLES_A_DAY)),
  /** When the first was picked, in milliseconds since 1970. */
  at: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
};

const puzzleDaySchema = v.object({
  ...answerFields,
  columns: v.pipe(answerFields.columns, v.minLength(PUZZLES_A_DAY)),
  /** Kept, so that other pages can show it without loading that day's puzzles. */
  solved: v.picklist([0, 1, 2, 3, 4, 5]),
});

export type PuzzleDay = v.InferOutput<typeof puzzleDaySchema>;
export type PuzzleDays = Record<Day, PuzzleDay>;

/** Every day whose five puzzles are answered. An entry never changes, so copies merge by union. */
export const puzzleDays = createRecordSave("puzzles", puzzleDaySchema, { id: daySchema });

const uncountedDay = v.object({ ...puzzleDaySchema.entries, day: daySchema });

export type UncountedPuzzles = v.InferOutput<typeof uncountedDay>;

/** Answers to a day that another device answered first. History lists them, and nothing counts them. */
export const uncountedPuzzles = createRecordSave("uncounted-puzzles", uncountedDay);

/** The days with some of their puzzles answered. A finished one moves to `puzzleDays`. */
export const begunDays = createRecordSave("puzzles-begun", v.object(answerFields), BY_DAY);

const sending = v.object({
  /** The id of the account that made the answers. Null for those made signed out, until claimed. */
  account: v.nullable(v.string()),
  /** `second` is for a day that the account had already answered on another device. */
  state: v.picklist(["waiting", "counted", "late", "second", "refused"]),
});

export type Sending = v.InferOutput<typeof sending>;

/** What became of the answers that were made on their day. */
export const sendings = createRecordSave("puzzles-sent", sending, BY_DAY);
