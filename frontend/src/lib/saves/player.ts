import * as v from "valibot";
import { readCookie, writeCookie } from "./fallbackCookie";
import { createSave } from "./save";

const schema = v.object({
  /** Null for nobody, and missing until a page has asked. */
  player: v.optional(
    v.nullable(
      v.object({
        id: v.string(),
        nickname: v.nullable(v.string()),
        avatar: v.nullish(v.string(), null),
        guest: v.boolean(),
      }),
    ),
  ),
  /** Why an account's sign-in ended unasked, until the player has been told. */
  ended: v.optional(v.picklist(["lapsed", "deleted"])),
  /** The account that has signed out here, until the server has ended its sign-in. */
  leaving: v.optional(v.string()),
  /** See `plainOwner`. */
  plainOwner: v.optional(v.string()),
});

export type LastPlayer = v.InferOutput<typeof schema>;

/** While there is a cookie, it is newer than what is stored. Each write tries the storage first. */
const storage = {
  getItem: (key: string) => readCookie(key) ?? localStorage.getItem(key),
  setItem(key: string, text: string): void {
    try {
      localStorage.setItem(key, text);
      writeCookie(key, "");
    } catch (error) {
      writeCookie(key, text);
      if (readCookie(key) !== text) throw error;
    }
  },
};

/** Who the server last said was here. It is also how one tab's news reaches the others. */
export const lastPlayer = createSave<LastPlayer>({
  name: "player",
  schema,
  initial: {},
  storage: storage,
});

// Each page moves it back if there is room by now, or else renews it: Safari allows it a week.
if (readCookie(lastPlayer.key())) lastPlayer.update((last) => ({ ...last }));

/** Version 0.2's notes on syncing. While they have a `link`, its one set of saves is that account's. */
export const legacySync = createSave<{ link?: { account: string } } | null>({
  name: "sync",
  schema: v.nullable(v.object({ link: v.optional(v.object({ account: v.string() })) })),
  initial: null,
});
