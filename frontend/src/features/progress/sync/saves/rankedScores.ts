import * as v from "valibot";
import { createSave } from "../../../../lib/save";

/** Version 0.2's note of what each account scored here, by day: its turns did not say whose they were. */
export const rankedScores = createSave<Record<string, Record<string, number>>>({
  name: "ranked-scores",
  piecemeal: true,
  schema: v.record(v.string(), v.record(v.string(), v.number())),
  initial: {},
});
