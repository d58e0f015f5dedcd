import * as v from "valibot";
import { createSave } from "../../../lib/save";

/** Whether practice shows the coach. */
export const coaching = createSave({
  name: "coach",
  schema: v.boolean(),
  initial: false,
});
