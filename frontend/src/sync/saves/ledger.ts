import * as v from "valibot";
import { createSave } from "../../lib/save";

const named = { section: v.string(), id: v.string() };
const entry = v.object({ ...named, value: v.unknown() });
const refusal = v.object({ ...named, code: v.picklist(["invalid", "full"]) });

const link = v.object({
  account: v.string(),
  /** How far this device has read the account's log, and how many records it has yet to. */
  cursor: v.nullable(v.string()),
  remaining: v.number(),
  /** The fingerprint of each id up to there, with spaces between. */
  known: v.string(),
  /** Records of the log that this version cannot read. A later one may. */
  unread: v.array(entry),
  refused: v.array(refusal),
  /** When the server last answered, in milliseconds since 1970. */
  checkedAt: v.number(),
});

const schema = v.object({
  /** By account: whether it agreed to keep its progress from this device. Missing until it answers. */
  agreed: v.record(v.string(), v.boolean()),
  /** Present while the progress in the ordinary saves is an account's. */
  link: v.optional(link),
});

/** One record of progress, as the server takes and gives it. */
export type Entry = v.InferOutput<typeof entry>;
export type Refusal = v.InferOutput<typeof refusal>;
export type Link = v.InferOutput<typeof link>;

/** `src/background.ts` loads this feature wherever this save exists. */
export const ledger = createSave<v.InferOutput<typeof schema>>({
  name: "sync",
  schema,
  initial: { agreed: {} },
});

export function newLink(account: string): Link {
  return { account, cursor: null, remaining: 0, known: "", unread: [], refused: [], checkedAt: 0 };
}

export function changeLink(change: Partial<Link>): void {
  ledger.update((all) => (all.link ? { ...all, link: { ...all.link, ...change } } : all));
}
