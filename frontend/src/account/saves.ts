import * as v from "valibot";
import { createSave } from "../lib/saves/save";

const CODE_LIFE_MS = 10 * 60_000;

/** As many as the server sends to one mailbox in an hour. */
const MOST_OPEN = 5;

const codeRequest = v.object({
  id: v.string(),
  email: v.string(),
  /** By the server's clock, in milliseconds. */
  askedAt: v.number(),
  localMailbox: v.boolean(),
  /** The mail server had not confirmed the mail when the answer came. */
  delayed: v.optional(v.boolean()),
  /** The day's mail for new addresses was spent, so only an account gets a code. */
  accountsOnly: v.optional(v.boolean()),
});

export type CodeRequest = v.InferOutput<typeof codeRequest>;

/** The sign-in codes asked for, newest first. A phone may reload the page while mail is read. */
export const codeRequests = createSave<CodeRequest[]>({
  name: "sign-in",
  schema: v.array(codeRequest),
  initial: [],
});

export function addCodeRequest(request: CodeRequest): void {
  codeRequests.update((open) => [request, ...open].slice(0, MOST_OPEN));
}

/** Those sent to the address on the screen. A code for an earlier one must not sign anyone in. */
export function requestsForLatestAddress(): CodeRequest[] {
  const open = codeRequests.read();
  return open.filter(({ email }) => email.toLowerCase() === open[0]?.email.toLowerCase());
}

export function dropExpiredRequests(now: number): void {
  codeRequests.update((saved) => {
    const open = saved.filter(({ askedAt }) => now - askedAt < CODE_LIFE_MS);
    return open.length < saved.length ? open : saved;
  });
}
