import * as v from "valibot";
import { createSave } from "../../lib/save";

const stash = v.object({
  /** The records that had not reached the account. */
  unsent: v.array(v.object({ section: v.string(), id: v.string(), value: v.unknown() })),
  /** The games that were on the tables, by the names of their saves. */
  inPlay: v.record(v.string(), v.unknown()),
});

/** What waits for each signed-out account's return. Nothing shows, counts or exports it. */
export const stashes = createSave<Record<string, v.InferOutput<typeof stash>>>({
  name: "sync-stashes",
  piecemeal: true,
  schema: v.record(v.string(), stash),
  initial: {},
});
