import * as v from "valibot";
import { createSave } from "../../lib/save";

const notes = v.object({
  /** Whether its games here are kept with the account. Missing until it has answered. */
  keeps: v.optional(v.boolean()),
  /** The fingerprint of its mailbox, by which a new account at that mailbox is offered its set. */
  mailbox: v.optional(v.string()),
  /** The fingerprints of the games that it has left in other sets, with spaces between. */
  left: v.optional(v.string()),
  /** The same, of the online matches that it has left to a guest. */
  guests: v.optional(v.string()),
});

type Notes = v.InferOutput<typeof notes>;

/** The accounts that have used this browser, by id. */
export const accounts = createSave<Record<string, Notes>>({
  name: "accounts",
  piecemeal: true,
  schema: v.record(v.string(), notes),
  initial: {},
});

export function notesOn(account: string): Notes {
  return accounts.read()[account] ?? {};
}

export function noteAccount(account: string, news: Notes): void {
  accounts.update((all) => ({ ...all, [account]: { ...all[account], ...news } }));
}
