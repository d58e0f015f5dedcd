import * as v from "valibot";
import { createSave } from "../../lib/saves/save";

const schema = v.object({
  /** The id of the account last known to be in a club. Any other asks for none. */
  member: v.optional(v.string()),
  /** An invitation that a newcomer opened, and has yet to take up. */
  invited: v.optional(v.object({ invitation: v.string(), name: v.string(), at: v.number() })),
});

export const clubNotes = createSave<v.InferOutput<typeof schema>>({
  name: "clubs",
  schema,
  initial: {},
});
