import { refreshPlayer } from "../../../account/player";
import { oneTabAtATime } from "../../../lib/locks";
import { owner } from "../../../lib/saves/owner";
import { createStore } from "../../../lib/store";
import { type Answer, api } from "../../../net/api";
import type { Problem } from "../../../net/problems";
import { type Progress, SECTIONS } from "../records/sections";
import { bySection, firstOfEach, isReadable, markOf, marksIn } from "./entries";
import {
  acceptNews,
  type Exchange,
  linkOf,
  maySync,
  type News,
  nextQuestion,
  type Question,
  rereadUnread,
  waitingIn,
} from "./exchange";
import { type Entry, links, NEW_LINK } from "./saves/logState";

export type Hitch = "offline" | "failed" | "limited" | "hallFull" | "noRoom" | "damaged";

export interface Activity {
  /** While requests are under way: how many records have moved, and of how many. */
  moving?: { done: number; total: number };
  /** Why the last run stopped short. */
  hitch?: Hitch;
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
    .catch((error): Hitch => {
      reportError(error);
      return "failed";
    })
    .then((hitch) => activity.update(() => ({ hitch })));
  return queue;
}

/** Also offers again what was refused. */
export function syncAfresh(): Promise<void> {
  links.update((link) => ({ ...link, refused: [] }));
  return sync(true);
}

/** Reads the account's log from its start, for saves that have lost what they had of it. */
export function fetchAgain(): Promise<void> {
  links.update(() => NEW_LINK);
  return sync(true);
}

/** With `checkFrom`, it asks at least once, unless another tab has had an answer since then. */
async function run(account: string, checkFrom?: number): Promise<Hitch | undefined> {
  // Such a save would take the account's records in memory alone.
  if (SECTIONS.some(({ save }) => save.of(account).fault())) return "damaged";
  if (links.of(account).fault() === "unreadable") links.of(account).erase();
  rereadUnread(account);
  const exchange: Exchange = { account };
  const { checkedAt } = linkOf(exchange);
  let check = checkedAt === 0 || (checkFrom !== undefined && !isSince(checkedAt, checkFrom));
  // A check that failed is still owed.
  check ||= activity.read().hitch !== undefined;

  for (let done = 0; ; check = false) {
    const question = nextQuestion(exchange, check);
    if (!question) return exchange.overflow && "noRoom";
    if (!navigator.onLine) return "offline";
    const total = done + linkOf(exchange).remaining + waitingIn(exchange).length;
    activity.update(() => ({ moving: { done, total } }));

    const { data, problem } = await ask(question);
    if (problem?.code === "stale" || problem?.code === "account_needed") await refreshPlayer();
    if (problem) return hitchOf(problem);
    acceptNews(exchange, question, data);
    done += data.stored ? question.records.length : data.records.length;
  }
}

function hitchOf({ code, reason }: Problem): Hitch {
  if (reason === "cannot_save") return "hallFull";
  if (code === "slow_down") return "limited";
  return code === "offline" ? "offline" : "failed";
}

/** A time in the future comes of a clock that was set back, and says nothing. */
export function isSince(time: number, since: number): boolean {
  return since <= time && time <= Date.now();
}

export function ask({ records, ...place }: Question): Promise<Answer<News>> {
  return records.length > 0
    ? api("POST /me/progress", { body: { ...place, records }, retry: true })
    : api("GET /me/progress", { query: place });
}

// What the account holds, which may be more or less than this device does.

/** Whether the account had every one of these records when this device last asked. */
export function areAllKept(records: readonly Pick<Entry, "section" | "id">[]): boolean {
  const known = marksIn(links.read().known);
  return records.every((record) => known.has(markOf(record)));
}

/** All that the server holds for the account at this moment, or null if it could not be asked. */
export async function readLog(account: string): Promise<Progress | null> {
  let entries: Entry[] = [];
  let after: string | null = null;
  for (let more = true; more; ) {
    const { data } = await ask({ account, after, records: [] });
    if (!data || owner.read() !== account) return null;
    entries = [...(data.restarted ? [] : entries), ...data.records];
    [after, more] = [data.cursor, data.remaining > 0];
  }
  return bySection(firstOfEach(entries).filter(isReadable));
}
