import * as v from "valibot";
import { createRecordSave } from "../../../lib/saves/recordSave";

const retry = v.object({
  /** The position, as a `Mistake` names it. */
  mistake: v.string(),
  /** In milliseconds since 1970. */
  at: v.pipe(v.number(), v.minValue(0), v.maxValue(2.5e14)),
  solved: v.boolean(),
});

export type Retry = v.InferOutput<typeof retry>;

/** Every answer to a mistake dealt again, by an id of its own. When each is due is derived. */
export const retries = createRecordSave("retries", retry);
