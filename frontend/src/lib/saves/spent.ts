import * as v from "valibot";
import { createOwnSave } from "./ownSave";

/** The goes, as `casual:DAY` and `puzzles:DAY`, that were played in this set and have left it. */
export const spentGoes = createOwnSave<string[]>({
  name: "spent",
  schema: v.array(v.string()),
  initial: [],
});
