import { lastPlayer } from "../lib/saves/player";
import { noteServerTime } from "./clock";
import { afterSigningOut } from "./pendingSignOut";
import { isTransient, type Problem, problemFrom } from "./problems";
import { withRetries } from "./retry";
import type { Data, Input, Route } from "./types";

const TIMEOUT_MS = 10_000;

/** A request never throws. It gives its data, or the problem. */
export type ApiResult<T> =
  { data: T; problem?: undefined } | { data?: undefined; problem: Problem };

interface Options {
  /** Whether sending it twice is harmless. GET, PUT and PATCH are, unless this says otherwise. */
  retry?: boolean;
  /** How long each try may take. */
  limitMs?: number;
}

interface Parts {
  path?: Record<string, string>;
  query?: Record<string, string | number | boolean | null | undefined>;
  body?: unknown;
}

/** The latest tagged answer from each address. While it stands, the server only says so. */
const etagCache = new Map<string, { etag: string; data: unknown }>();

const publicAnswers = new WeakSet<object>();
const signedOutListeners = new Set<() => void>();

/** Whether the server gives this `data` to everyone alike. */
export function isPublic(data: unknown): boolean {
  return publicAnswers.has(data as object);
}

/** Calls `listener` whenever any request is refused for want of a sign-in. */
export function onSignedOut(listener: () => void): void {
  signedOutListeners.add(listener);
}

/**
 * Calls the API: `api("PUT /daily/{day}/attempt", { path: { day }, body })`.
 * A GET whose answer has not changed gives the very same `data` object as before.
 */
export async function api<R extends Route>(
  route: R,
  input?: Input<R> & Options,
): Promise<ApiResult<Data<R>>> {
  const [method = "", template = ""] = route.split(" ");
  const { retry, limitMs = TIMEOUT_MS, ...parts } = (input ?? {}) as Parts & Options;
  const isHarmless = ({ throttled }: Problem) =>
    retry ?? Boolean(/GET|PUT|PATCH/.test(method) || throttled);

  const asker = lastPlayer.read().player?.id;
  const ask = () => send<Data<R>>(method, addressOf(template, parts), parts.body, limitMs);
  const answer = await withRetries(
    () => (lastPlayer.read().leaving ? afterSigningOut(endSession, ask) : ask()),
    ({ problem }) => problem !== undefined && isTransient(problem) && isHarmless(problem),
  );
  if (answer.problem?.code === "signed_out") for (const listener of signedOutListeners) listener();
  // What was read for someone who has left would be shown to the next person, and saved as theirs.
  const overtaken = asker && asker !== lastPlayer.read().player?.id;
  return overtaken && method === "GET" && answer.data ? api(route, input) : answer;
}

function endSession(player?: string): Promise<ApiResult<unknown>> {
  return send("DELETE", addressOf("/auth/session", { query: { player } }), undefined, TIMEOUT_MS);
}

function addressOf(template: string, { path = {}, query = {} }: Parts): string {
  const filled = template.replace(/{(\w+)}/g, (_, name) => encodeURIComponent(path[name] ?? ""));
  const given = Object.entries(query).filter(([, value]) => value !== null && value !== undefined);
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return `/api/v1${filled}${given.length ? `?${search}` : ""}`;
}

async function send<T>(
  method: string,
  address: string,
  body: unknown,
  limitMs: number,
): Promise<ApiResult<T>> {
  const known = method === "GET" ? etagCache.get(address) : undefined;
  const hasBody = method !== "GET" && method !== "DELETE";
  try {
    const response = await fetch(address, {
      method,
      headers: {
        ...(hasBody && { "Content-Type": "application/json" }),
        ...(known && { "If-None-Match": known.etag }),
      },
      body: hasBody ? JSON.stringify(body ?? {}) : undefined,
      signal: AbortSignal.timeout(limitMs),
    });
    noteServerTime(response.headers.get("Server-Time"));
    if (known && response.status === 304) return { data: known.data as T };
    if (!response.ok) {
      return { problem: problemFrom(response, await response.json().catch(() => null)) };
    }
    const data = response.status === 204 ? undefined : await response.json();
    const etag = response.headers.get("ETag");
    if (etag && method === "GET") etagCache.set(address, { etag, data });
    if (response.headers.get("Cache-Control")?.startsWith("public")) publicAnswers.add(data);
    return { data };
  } catch {
    return { problem: { code: navigator.onLine ? "unreachable" : "offline" } };
  }
}
