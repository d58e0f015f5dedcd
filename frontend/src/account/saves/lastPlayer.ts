import * as v from "valibot";
import { createSave } from "../../lib/save";

const schema = v.object({
  /** Null for nobody, and missing until a page has asked. */
  player: v.optional(
    v.nullable(v.object({ id: v.string(), nickname: v.nullable(v.string()), guest: v.boolean() })),
  ),
  /** Why an account's sign-in ended unasked, until the player has been told. */
  ended: v.optional(v.picklist(["lapsed", "deleted"])),
  /** The id of the player who was here until now, if they left by being deleted. */
  deleted: v.optional(v.string()),
});

export type Ending = v.InferOutput<typeof schema>["ended"];

/** Who the server last said was here. It is also how one tab's news reaches the others. */
export const lastPlayer = createSave<v.InferOutput<typeof schema>>({
  name: "player",
  schema,
  initial: {},
});

/** A hint that costs no request. The sign-in may have ended since. */
export function hasAccount(): boolean {
  return lastPlayer.read().player?.guest === false;
}
