import * as v from "valibot";
import { createOwnSave } from "../../../lib/ownSave";
import { daySchema, puzzleDaySchema } from "./puzzles";

const uncountedDay = v.intersect([puzzleDaySchema, v.object({ day: daySchema })]);

export type UncountedPuzzles = v.InferOutput<typeof uncountedDay>;

export const uncountedPuzzlesSchema = v.record(v.string(), uncountedDay);

/** Answers to a day that another device answered first. History lists them, and nothing counts them. */
export const uncountedPuzzles = createOwnSave<Record<string, UncountedPuzzles>>({
  name: "uncounted-puzzles",
  piecemeal: true,
  schema: uncountedPuzzlesSchema,
  initial: {},
  lasting: true,
});
