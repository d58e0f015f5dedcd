// For tests: browsers and a server. The saves keep nothing but what is stored, so another map is
// another browser. Import this before any save.
import { vi } from "vitest";
import type { SyncRequest, SyncResponse } from "../exchange";
import type { LogRecord } from "../saves/logState";

export interface Browser {
  storage: Map<string, string>;
  quota: number;
  /** How many more writes land before the tab is closed. */
  writesLeft: number;
  cookie?: { account: string; session: number };
}

export const here = { browser: undefined as unknown as Browser };

export function newBrowser(): Browser {
  here.browser = { storage: new Map(), quota: Infinity, writesLeft: Infinity };
  return here.browser;
}
newBrowser();

export const sizeOf = (storage: Map<string, string>): number => [...storage].flat().join("").length;

vi.stubGlobal("localStorage", {
  getItem: (key: string) => here.browser.storage.get(key) ?? null,
  removeItem: (key: string) => here.browser.writesLeft-- > 0 && here.browser.storage.delete(key),
  setItem(key: string, text: string) {
    const { storage, quota } = here.browser;
    if (quota < Infinity && sizeOf(new Map(storage).set(key, text)) > quota)
      throw new Error("full");
    if (here.browser.writesLeft-- > 0) storage.set(key, text);
  },
});
vi.stubGlobal("addEventListener", () => {});
vi.stubGlobal("document", { documentElement: { lang: "en" }, addEventListener() {} });
vi.stubGlobal("navigator", { languages: ["en"], onLine: true, cookieEnabled: true });

export const server = {
  /** What a backup holds: each mailbox's account, and each account's log. */
  data: { accounts: {} as Record<string, string>, logs: {} as Record<string, LogRecord[]> },
  sessions: new Set<number>(),
  /** If set, the answer to every record that is sent. */
  refusal: undefined as { status: number; body: object } | undefined,
};
let made = 0;

export function resetServer(): void {
  Object.assign(server, {
    data: { accounts: {}, logs: {} },
    sessions: new Set(),
    refusal: undefined,
  });
}

/** A log, as the server gives it, but three records at a time. */
export function serve({ account, after, records }: SyncRequest): SyncResponse {
  server.data.logs[account] ??= [];
  const log = server.data.logs[account];
  const cursorAt = (end: number) => `${end}.${fingerprint(JSON.stringify(log.slice(0, end)))}`;
  const passed = Number.parseInt(after ?? "0", 10);
  const restarted = after !== null && cursorAt(passed) !== after;
  const from = restarted ? 0 : passed;
  const stored = records.length > 0 && !restarted && from === log.length;
  const refused = (stored ? records : [])
    .map(({ section, id }, index) => ({ index, section, id, code: "invalid" }))
    .filter(({ id }) => id.includes("bad"));
  if (stored) log.push(...structuredClone(records).filter(({ id }) => !id.includes("bad")));
  const news = stored ? [] : structuredClone(log.slice(from, from + 3));
  const end = stored ? log.length : from + news.length;
  const remaining = log.length - end;
  return {
    records: news,
    cursor: cursorAt(end),
    remaining,
    restarted,
    stored,
    refused,
  } as SyncResponse;
}

vi.stubGlobal("fetch", async (address: string, { method, body }: RequestInit) => {
  const { pathname, searchParams } = new URL(address, "http://hall.test");
  const route = `${method} ${pathname.replace("/api/v1", "")}`;
  const sent = JSON.parse((body as string | undefined) ?? "{}");
  const { browser } = here;
  const { accounts } = server.data;
  const playerOf = (id: string) => ({ id, nickname: id, guest: false });
  const caller = server.sessions.has(browser.cookie?.session ?? 0)
    ? browser.cookie?.account
    : undefined;

  if (route === "POST /auth/code")
    return Response.json({ request: sent.email, local_mailbox: true });
  if (route === "POST /auth/session") {
    accounts[sent.request] ??= `${sent.request}${++made}`;
    browser.cookie = { account: accounts[sent.request] as string, session: ++made };
    server.sessions.add(made);
    return Response.json(playerOf(browser.cookie.account));
  }
  if (route === "DELETE /auth/session") {
    browser.cookie = undefined;
    return new Response(null, { status: 204 });
  }
  if (route === "GET /daily/overview") {
    const mailbox = Object.keys(accounts).find((each) => accounts[each] === caller);
    return Response.json({ player: caller ? playerOf(caller) : null, mailbox });
  }
  if (!caller) return Response.json({ code: "signed_out" }, { status: 401 });
  if (method === "POST" && server.refusal)
    return Response.json(server.refusal.body, server.refusal);
  const question = { after: null, records: [], ...Object.fromEntries(searchParams), ...sent };
  if (question.account !== caller) return Response.json({ code: "stale" }, { status: 409 });
  return Response.json(serve(question));
});

const fingerprint = (text: string): number =>
  [...text].reduce((sum, each) => (sum * 31 + each.charCodeAt(0)) >>> 0, 0);
