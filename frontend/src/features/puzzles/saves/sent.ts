import * as v from "valibot";
import type { Day } from "../../../lib/days";
import { createOwnSave } from "../../../lib/ownSave";
import { daySchema } from "./puzzles";

const sending = v.object({
  /** The id of the account that made the answers. Null for those made signed out, until claimed. */
  account: v.nullable(v.string()),
  /** `second` is for a day that the account had already answered on another device. */
  state: v.picklist(["waiting", "counted", "late", "second", "refused"]),
});

export type Sending = v.InferOutput<typeof sending>;

/** What became of the answers that were made on their day. */
export const sendings = createOwnSave<Record<Day, Sending>>({
  name: "puzzles-sent",
  piecemeal: true,
  schema: v.record(daySchema, sending),
  initial: {},
});
