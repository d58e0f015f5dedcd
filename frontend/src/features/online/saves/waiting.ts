import * as v from "valibot";
import { createSave } from "../../../lib/saves/save";

const schema = v.nullable(
  v.object({
    player: v.optional(v.string()),
    ids: v.array(v.string()),
    /** When the list was read, in milliseconds since 1970. */
    at: v.number(),
    /** Some match was waiting for someone else, who may have moved at any moment since. */
    expecting: v.optional(v.boolean()),
    /** A match has been opened since, and a move in it may have changed the list. */
    opened: v.optional(v.boolean()),
  }),
);

/** The matches that last wanted the player's eye, so that not every page asks for them. */
export const lastWaiting = createSave<v.InferOutput<typeof schema>>({
  name: "waiting",
  schema,
  initial: null,
});
