import * as v from "valibot";
import { createSave } from "../../../lib/saves/save";

const waitingMatch = v.object({
  id: v.string(),
  reason: v.picklist(["turn", "offer", "result"]),
  /** When a turn or an offer lapses, in milliseconds since 1970. */
  deadline: v.optional(v.number()),
  /** Of a finished match: the id of the rival whose score would give its result away. */
  rival: v.optional(v.string()),
  /** The id of the party on whose page it is played. */
  party: v.optional(v.string()),
});

export type WaitingMatch = v.InferOutput<typeof waitingMatch>;

const schema = v.nullable(
  v.object({
    player: v.optional(v.string()),
    matches: v.optional(v.array(waitingMatch), []),
    /** When the list was read, in milliseconds since 1970. */
    at: v.number(),
  }),
);

/** The matches that wait for the player, as last known to any page or tab. */
export const lastWaiting = createSave<v.InferOutput<typeof schema>>({
  name: "waiting",
  schema,
  initial: null,
});
