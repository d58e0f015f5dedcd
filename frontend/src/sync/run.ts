import { refreshPlayer } from "../account/player";
import { oneTabAtATime } from "../lib/locks";
import { createStore } from "../lib/store";
import { type Answer, api } from "../net/api";
import { SECTIONS } from "../progress";
import { waitingEntries } from "./entries";
import { acceptNews, type News, nextQuestion, type Question, rereadUnread } from "./exchange";
import { changeLink, ledger, newLink } from "./saves/ledger";

export type Hitch = "offline" | "failed" | "noRoom" | "damaged";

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
    .then(() => ledger.read().link && oneTabAtATime("sync", () => run(check ? asked : undefined)))
    .catch((error): Hitch => {
      reportError(error);
      return "failed";
    })
    .then((hitch) => activity.update(() => ({ hitch })));
  return queue;
}

/** Also offers again what was refused. */
export function syncAfresh(): Promise<void> {
  changeLink({ refused: [] });
  return sync(true);
}

/** Reads the account's log from its start, for saves that have lost what they had of it. */
export function fetchAgain(): Promise<void> {
  const { link } = ledger.read();
  if (link) changeLink(newLink(link.account));
  return sync(true);
}

/** With `checkFrom`, it asks at least once, unless another tab has had an answer since then. */
async function run(checkFrom?: number): Promise<Hitch | undefined> {
  let { link } = ledger.read();
  if (!link) return;
  // Such a save would take the account's records in memory alone.
  if (SECTIONS.some(({ save }) => save.fault())) return "damaged";
  rereadUnread(link);
  let check =
    link.checkedAt === 0 || (checkFrom !== undefined && !isSince(link.checkedAt, checkFrom));
  // A check that failed is still owed.
  check ||= activity.read().hitch !== undefined;

  for (let done = 0; link; link = ledger.read().link) {
    const question = nextQuestion(link, check);
    if (!question) return;
    if (!navigator.onLine) return "offline";
    const total = done + link.remaining + waitingEntries(link).length;
    activity.update(() => ({ moving: { done, total } }));

    const { data, problem } = await ask(question);
    if (problem?.code === "stale" || problem?.code === "account_needed") await refreshPlayer();
    if (problem) return problem.code === "offline" ? "offline" : "failed";
    if (!acceptNews(question, data)) return "noRoom";
    done += data.stored ? question.records.length : data.records.length;
    check = false;
  }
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
