import * as v from "valibot";
import { type Day, isDay } from "../../../lib/days";
import { createOwnSave } from "../../../lib/ownSave";
import { PUZZLES_A_DAY } from "../calendar";

export const daySchema = v.pipe(v.string(), v.check(isDay));

/** What a day's answers have, finished or not. */
export const answerFields = {
  /** The column picked in each puzzle so far, from 0. */
  columns: v.pipe(v.array(v.picklist([0, 1, 2])), v.maxLength(PUZZLES_A_DAY)),
  /** When the first was picked, in milliseconds since 1970. */
  at: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
};

export const puzzleDaySchema = v.pipe(
  v.object({
    ...answerFields,
    /** Kept, so that other pages can show it without loading that day's puzzles. */
    solved: v.picklist([0, 1, 2, 3, 4, 5]),
  }),
  v.check(({ columns }) => columns.length === PUZZLES_A_DAY),
);

export type PuzzleDay = v.InferOutput<typeof puzzleDaySchema>;
export type PuzzleDays = Record<Day, PuzzleDay>;

export const puzzleDaysSchema = v.record(daySchema, puzzleDaySchema);

/** Every day whose five puzzles are answered. An entry never changes, so copies merge by union. */
export const puzzleDays = createOwnSave<PuzzleDays>({
  name: "puzzles",
  piecemeal: true,
  schema: puzzleDaysSchema,
  initial: {},
  lasting: true,
});
