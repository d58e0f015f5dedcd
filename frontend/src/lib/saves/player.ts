import * as v from "valibot";
import { createSave } from "../save";

const schema = v.object({
  /** Null for nobody, and missing until a page has asked. */
  player: v.optional(
    v.nullable(v.object({ id: v.string(), nickname: v.nullable(v.string()), guest: v.boolean() })),
  ),
  /** Why an account's sign-in ended unasked, until the player has been told. */
  ended: v.optional(v.picklist(["lapsed", "deleted"])),
  /** The account that has signed out here, until the server has ended its sign-in. */
  leaving: v.optional(v.string()),
  /** See `plainOwner`. */
  plainOwner: v.optional(v.string()),
});

export type LastPlayer = v.InferOutput<typeof schema>;

/** Who the server last said was here. It is also how one tab's news reaches the others. */
export const lastPlayer = createSave<LastPlayer>({ name: "player", schema, initial: {} });
