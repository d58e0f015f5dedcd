import * as v from "valibot";
import { prerendering } from "../../../../lib/prerendering";
import { readCookie, writeCookie } from "../../../../lib/saves/fallbackCookie";
import { createSave, type Save } from "../../../../lib/saves/save";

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

const save = createSave<Record<string, Notes>>({
  name: "accounts",
  perEntry: true,
  schema: v.record(v.string(), notes),
  initial: {},
});

/** The accounts that have used this browser, by id. Answers that cannot be stored go in a cookie. */
export const accounts: Save<Record<string, Notes>> = {
  ...save,
  update(change) {
    save.update(change);
    const answers = Object.entries(save.isStored() ? {} : save.read()).flatMap(([id, { keeps }]) =>
      keeps === undefined ? [] : [[id, String(keeps)]],
    );
    writeCookie(save.key(), String(new URLSearchParams(answers)));
  },
};

/** Takes in the answers that an earlier page or another tab could not store. */
function recallAnswers(): void {
  const news = [...new URLSearchParams(readCookie(save.key()))]
    .map(([id, answer]) => [id, { ...notesOn(id), keeps: answer === "true" }] as const)
    .filter(([id, { keeps }]) => notesOn(id).keeps !== keeps);
  if (news.length > 0) accounts.update((all) => ({ ...all, ...Object.fromEntries(news) }));
}

if (!prerendering) {
  recallAnswers();
  for (const event of ["storage", "pageshow"]) addEventListener(event, recallAnswers);
}

export function notesOn(account: string): Notes {
  return accounts.read()[account] ?? {};
}

export function noteAccount(account: string, news: Notes): void {
  accounts.update((all) => ({ ...all, [account]: { ...all[account], ...news } }));
}
