// Requests and their answers. Each step starts from what is stored, so any may be lost or repeated.

import { hasRoomFor } from "../../../lib/saves/freeSpace";
import type { Data } from "../../../net/types";
import { merge } from "../records/merge";
import { isAllStored, progressOf, store } from "../records/sections";
import { maySync } from "./consent";
import {
  bySection,
  entriesOf,
  firstOfEach,
  isReadable,
  listed,
  markOf,
  marksIn,
  waitingEntries,
} from "./entries";
import {
  type LogRecord,
  type LogState,
  logStates,
  NEW_LOG_STATE,
  type RefusedRecord,
} from "./saves/logState";

/** The API takes 16 KiB, and the rest of a body is short. */
const PAGE_BYTES = 16_000;
/** A download leaves this much free, for the games in play. */
const SPARE_ROOM = " ".repeat(20_000);

export interface SyncRequest {
  account: string;
  after: string | null;
  /** With none, it only reads. */
  records: LogRecord[];
}

export type SyncResponse = Data<"GET /me/progress">;

/** One run of requests for an account. */
export interface Exchange {
  readonly account: string;
  /**
   * Present once a download has not fitted. The log takes records only at its end, so the run reads
   * on in memory, and the stored state stays where the next download must begin.
   */
  overflow?: { log: LogState; entries: LogRecord[] };
}

export function logStateOf({ account, overflow }: Exchange): LogState {
  return overflow?.log ?? logStates.of(account).read();
}

function changeLogState(exchange: Exchange, change: Partial<LogState>): void {
  const { account, overflow } = exchange;
  if (overflow) overflow.log = { ...overflow.log, ...change };
  else logStates.of(account).update((log) => ({ ...log, ...change }));
}

export function waitingIn(exchange: Exchange): LogRecord[] {
  const { account, overflow } = exchange;
  // A go that gives way to one which did not fit must still go up, as uncounted.
  const entries = overflow
    ? listed(merge(progressOf(account), bySection(overflow.entries), "incoming"))
    : entriesOf(account);
  return waitingEntries(entries, logStateOf(exchange));
}

/** What to ask next. With nothing to send or known to be missing, only a `check` asks anything. */
export function nextRequest(exchange: Exchange, check: boolean): SyncRequest | null {
  const { account, overflow } = exchange;
  if (!maySync(account)) return null;
  const log = logStateOf(exchange);
  const waiting = log.remaining === 0 || overflow ? waitingIn(exchange) : [];
  if (overflow && waiting.length === 0) return null;
  const records = log.remaining === 0 ? pageOf(waiting) : [];
  if (log.remaining === 0 && waiting[0] && records.length === 0) {
    // No request could carry it, so it is refused here.
    const { section, id } = waiting[0];
    changeLogState(exchange, { refused: [...log.refused, { section, id, code: "invalid" }] });
    return nextRequest(exchange, check);
  }
  const worthAsking = check || log.remaining > 0 || records.length > 0;
  return worthAsking ? { account, after: log.cursor, records } : null;
}

const bytesOf = (entry: LogRecord): number =>
  new TextEncoder().encode(JSON.stringify(entry)).length + 1;

function pageOf(entries: readonly LogRecord[]): LogRecord[] {
  let room = PAGE_BYTES;
  const tooMany = entries.findIndex((entry) => {
    room -= bytesOf(entry);
    return room < 0;
  });
  return entries.slice(0, tooMany < 0 ? undefined : tooMany);
}

export function acceptResponse(
  exchange: Exchange,
  question: SyncRequest,
  news: SyncResponse,
): void {
  const { account } = exchange;
  // Another tab got there first, or the account has left.
  if (!maySync(account) || logStateOf(exchange).cursor !== question.after) return;
  if (news.restarted) {
    exchange.overflow = undefined;
    changeLogState(exchange, NEW_LOG_STATE);
  }
  const log = logStateOf(exchange);

  const known = marksIn(log.known);
  const [fresh, unread]: [LogRecord[], LogRecord[]] = [[], []];
  for (const entry of firstOfEach(news.records, known))
    (isReadable(entry) ? fresh : unread).push(entry);
  // A game that is in memory alone must be downloaded once there is room, like one that did not fit.
  const fits = !exchange.overflow && isAllStored(account) && takeIn(account, fresh);
  if (!fits) exchange.overflow ??= { log, entries: [] };
  exchange.overflow?.entries.push(...fresh);

  const refused: RefusedRecord[] = [];
  for (const [place, { section, id }] of news.stored ? question.records.entries() : []) {
    const code = news.refused.find((each) => each.index === place)?.code;
    if (code) refused.push({ section, id, code });
    else known.add(markOf({ section, id }));
  }
  changeLogState(exchange, {
    cursor: news.cursor,
    remaining: news.remaining,
    known: [...known].join(" "),
    unread: [...log.unread, ...unread],
    refused: [...log.refused, ...refused],
    checkedAt: Date.now(),
  });
}

/** Adds the account's records, which stand where an id is taken. Says whether they are stored. */
function takeIn(account: string, entries: readonly LogRecord[]): boolean {
  const own = progressOf(account);
  const merged = merge(own, bySection(entries), "incoming");
  if (Object.keys(merged).every((name) => merged[name] === own[name])) return true;
  return hasRoomFor(JSON.stringify(entries) + SPARE_ROOM) && store(account, merged);
}

/** Takes in what an earlier version of the page could not read, if this one can. */
export function rereadUnread(account: string): void {
  const { unread } = logStates.of(account).read();
  const readable = unread.filter(isReadable);
  if (readable.length === 0 || !takeIn(account, readable)) return;
  changeLogState({ account }, { unread: unread.filter((entry) => !readable.includes(entry)) });
}
