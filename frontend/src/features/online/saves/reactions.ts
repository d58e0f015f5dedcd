import * as v from "valibot";
import { createSave } from "../../../lib/save";

/** Whether opponents' reactions are hidden, in every match. */
export const reactionSettings = createSave({
  name: "reactions",
  piecemeal: true,
  schema: v.object({ muted: v.boolean() }),
  initial: { muted: false as boolean },
});
