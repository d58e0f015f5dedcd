import * as v from "valibot";
import type { Day } from "../../lib/days";
import { createSave } from "../../lib/save";
import { answerFields, daySchema } from "./puzzles";

const begunDay = v.object({
  ...answerFields,
  /** The id of each account that was signed in at any of the answers. */
  accounts: v.array(v.string()),
});

export type BegunDays = Record<Day, v.InferOutput<typeof begunDay>>;

/** The days with some of their puzzles answered. A finished one moves to `puzzleDays`. */
export const begunDays = createSave<BegunDays>({
  name: "puzzles-begun",
  piecemeal: true,
  schema: v.record(daySchema, begunDay),
  initial: {},
});
