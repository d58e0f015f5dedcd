import * as v from "valibot";
import type { Day } from "../../../lib/days";
import { createOwnSave } from "../../../lib/ownSave";
import { answerFields, daySchema } from "./puzzles";

const begunDay = v.object(answerFields);

export type BegunDays = Record<Day, v.InferOutput<typeof begunDay>>;

/** The days with some of their puzzles answered. A finished one moves to `puzzleDays`. */
export const begunDays = createOwnSave<BegunDays>({
  name: "puzzles-begun",
  piecemeal: true,
  schema: v.record(daySchema, begunDay),
  initial: {},
});
