import * as v from "valibot";
import { createSave } from "../save";

/** Version 0.2's notes on syncing. While they have a `link`, its one set of saves is that account's. */
export const oldLedger = createSave<{ link?: { account: string } } | null>({
  name: "sync",
  schema: v.nullable(v.object({ link: v.optional(v.object({ account: v.string() })) })),
  initial: null,
});
