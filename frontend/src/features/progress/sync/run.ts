import { refreshPlayer } from "../../../account/player";
import { oneTabAtATime } from "../../../lib/locks";
import { owner } from "../../../lib/saves/owner";
import { createStore } from "../../../lib/store";
import { type ApiResult, api } from "../../../net/api";
import type { Problem } from "../../../net/problems";
import { type Progress, SECTIONS } from "../records/sections";
import { maySync } from "./consent";
import { bySection, firstOfEach, isReadable, markOf, marksIn } from "./entries";
import {
  acceptResponse,
  type Exchange,
  logStateOf,
  nextRequest,
  rereadUnread,
  type SyncRequest,
  type SyncResponse,
  waitingIn,
} from "./exchange";
import { type LogRecord, logStates, NEW_LOG_STATE } from "./saves/logState";

export type SyncFailure = "offline" | "failed" | "limited" | "hallFull" | "noRoom" | "damaged";

export interface Activity {
  /** While requests are under way: how many records have moved, and of how many. */
  moving?: { done: number; total: number };
  /** Why the last run stopped short. */
  failure?: SyncFailure;
}

/** What this tab is doing about the account's progress. */
export const activity = createStore<Activity>({});

let queue = Promise.resolve();

/** Sends what waits, and fetches what is missing. A `check` asks even if nothing seems to be. */
export function sync(check = false): Promise<void> {
  const asked = Date.now();
  queue = queue
    .then(() => {
      const account = owner.read();
      if (maySync(account))
        return oneTabAtATime("sync", () => run(account, check ? asked : undefined));
    })
    .catch((error): SyncFailure => {
      reportError(error);
      return "failed";
    })
    .then((failure) => activity.update(() => ({ failure })));
  return queue;
}

/** Also offers again what was refused. */
export function syncAfresh(): Promise<void> {
  logStates.update((log) => ({ ...log, refused: [] }));
  return sync(true);
}

/** Reads the account's log from its start, for saves that have lost what they had of it. */
export function fetchAgain(): Promise<void> {
  logStates.update(() => NEW_LOG_STATE);
  return sync(true);
}

/** With `checkFrom`, it asks at least once, unless another tab has had an answer since then. */
async function run(account: string, checkFrom?: number): Promise<SyncFailure | undefined> {
  // Such a save would take the account's records in memory alone.
  if (SECTIONS.some(({ save }) => save.of(account).fault())) return "damaged";
  if (logStates.of(account).fault() === "unreadable") logStates.of(account).erase();
  rereadUnread(account);
  const exchange: Exchange = { account };
  const { checkedAt } = logStateOf(exchange);
  let check = checkedAt === 0 || (checkFrom !== undefined && !isSince(checkedAt, checkFrom));
  // A check that failed is still owed.
  check ||= activity.read().failure !== undefined;

  for (let done = 0; ; check = false) {
    const question = nextRequest(exchange, check);
    if (!question) return exchange.overflow && "noRoom";
    if (!navigator.onLine) return "offline";
    const total = done + logStateOf(exchange).remaining + waitingIn(exchange).length;
    activity.update(() => ({ moving: { done, total } }));

    const { data, problem } = await ask(question);
    if (problem?.code === "stale" || problem?.code === "account_needed") await refreshPlayer();
    if (problem) return failureOf(problem);
    acceptResponse(exchange, question, data);
    done += data.stored ? question.records.length : data.records.length;
  }
}

function failureOf({ code, reason }: Problem): SyncFailure {
  if (reason === "cannot_save") return "hallFull";
  if (code === "slow_down") return "limited";
  return code === "offline" ? "offline" : "failed";
}

/** A time in the future comes of a clock that was set back, and says nothing. */
export function isSince(time: number, since: number): boolean {
  return since <= time && time <= Date.now();
}

export function ask({ records, ...place }: SyncRequest): Promise<ApiResult<SyncResponse>> {
  return records.length > 0
    ? api("POST /me/progress", { body: { ...place, records }, retry: true })
    : api("GET /me/progress", { query: place });
}

// What the account holds, which may be more or less than this device does.

/** Whether the account had every one of these records when this device last asked. */
export function areAllKept(records: readonly Pick<LogRecord, "section" | "id">[]): boolean {
  const known = marksIn(logStates.read().known);
  return records.every((record) => known.has(markOf(record)));
}

/** All that the server holds for the account at this moment, or null if it could not be asked. */
export async function readLog(account: string): Promise<Progress | null> {
  let entries: LogRecord[] = [];
  let after: string | null = null;
  for (let more = true; more; ) {
    const { data } = await ask({ account, after, records: [] });
    if (!data || owner.read() !== account) return null;
    entries = [...(data.restarted ? [] : entries), ...data.records];
    [after, more] = [data.cursor, data.remaining > 0];
  }
  return bySection(firstOfEach(entries).filter(isReadable));
}
