import { createStore } from "../lib/store";
import { api } from "../net/api";
import { serverNow } from "../net/clock";
import type { Problem } from "../net/problems";
import { language } from "../text/catalogue";
import { confirmCookie, cookiesBlocked } from "./cookie";
import { onPlayerChange } from "./player";
import { addCodeRequest, codeRequests, requestsForLatestAddress } from "./saves/signIn";

export const CODE_LENGTH = 6;

/** What a guest was called before signing in, to offer as the account's nickname. */
export const guestName = createStore<string | null>(null);

onPlayerChange((_, before) => guestName.update(() => (before?.guest ? before.nickname : null)));

export async function askForCode(email: string): Promise<Problem | undefined> {
  const blocked = cookiesBlocked();
  if (blocked) return blocked;
  const { data, problem } = await api("POST /auth/code", { body: { email, language } });
  if (problem) return problem;
  const { local_mailbox: localMailbox, delayed } = data;
  addCodeRequest({ id: data.request, email, askedAt: serverNow(), localMailbox, delayed });
}

/** A code works only with its own request, and any email to the address may be the one that came. */
export async function signIn(code: string): Promise<Problem | undefined> {
  for (const { id } of requestsForLatestAddress()) {
    const { data, problem } = await api("POST /auth/session", { body: { request: id, code } });
    if (problem?.code === "bad_code") continue;
    if (problem) return problem;
    const refusal = await confirmCookie(data);
    if (!refusal) codeRequests.update(() => []);
    return refusal;
  }
  return { code: "bad_code" };
}
