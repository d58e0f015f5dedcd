// One request and its answer. Each step starts from what is stored, so any may be lost or repeated.
import type { FinishedTableGame } from "../games/four-throws/saves/tableGames";
import { hasRoomFor, saveTrouble } from "../lib/save";
import type { Data } from "../net/types";
import { firstOfEach, isReadable, knownMarks, markOf, waitingEntries } from "./entries";
import { takeIn } from "./merge";
import { changeLink, type Entry, type Link, ledger, newLink, type Refusal } from "./saves/ledger";

/** The API takes 16 KiB, and the rest of a body is short. */
const PAGE_BYTES = 16_000;
/** A download leaves this much free, for the games in play. */
const SPARE_ROOM = " ".repeat(20_000);
/** A table game's last step can be undone, and what has gone up cannot come back. */
export const UNDO_MS = 2 * 60_000;

export interface Question {
  account: string;
  after: string | null;
  /** With none, it only reads. */
  records: Entry[];
}

export type News = Data<"GET /me/progress">;

/** What to ask next. With nothing to send or known to be missing, only a `check` asks anything. */
export function nextQuestion(link: Link, check: boolean): Question | null {
  const maySend = ledger.read().agreed[link.account] && link.remaining === 0;
  const waiting = maySend ? waitingEntries(link).filter(isSettled) : [];
  const records = pageOf(waiting);
  if (waiting[0] && records.length === 0) {
    // No request could carry it, so it is refused here.
    const { section, id } = waiting[0];
    const refused = [...link.refused, { section, id, code: "invalid" as const }];
    changeLink({ refused });
    return nextQuestion({ ...link, refused }, check);
  }
  const worthAsking = check || link.remaining > 0 || records.length > 0;
  return worthAsking ? { account: link.account, after: link.cursor, records } : null;
}

function isSettled({ section, value }: Entry): boolean {
  return (
    section !== "tableGames" || Math.abs(Date.now() - (value as FinishedTableGame).at) >= UNDO_MS
  );
}

const bytesOf = (entry: Entry): number =>
  new TextEncoder().encode(JSON.stringify(entry)).length + 1;

function pageOf(entries: readonly Entry[]): Entry[] {
  let room = PAGE_BYTES;
  const tooMany = entries.findIndex((entry) => {
    room -= bytesOf(entry);
    return room < 0;
  });
  return entries.slice(0, tooMany < 0 ? undefined : tooMany);
}

/** Stores what an answer says, or nothing if there is no room for it. Says whether there was. */
export function acceptNews(question: Question, news: News): boolean {
  const stored = ledger.read().link;
  // Another tab got there first, or the account has left.
  if (stored?.account !== question.account || stored.cursor !== question.after) return true;
  const link = news.restarted ? newLink(stored.account) : stored;

  if (news.records.length > 0 && !canStore(news.records)) return false;
  const known = knownMarks(link);
  const [fresh, unread]: [Entry[], Entry[]] = [[], []];
  for (const entry of firstOfEach(news.records, known))
    (isReadable(entry) ? fresh : unread).push(entry);
  takeIn(fresh);

  const refused: Refusal[] = [];
  for (const [place, { section, id }] of news.stored ? question.records.entries() : []) {
    const code = news.refused.find((each) => each.index === place)?.code;
    if (code) refused.push({ section, id, code });
    else known.add(markOf({ section, id }));
  }
  changeLink({
    cursor: news.cursor,
    remaining: news.remaining,
    known: [...known].join(" "),
    unread: [...link.unread, ...unread],
    refused: [...link.refused, ...refused],
    checkedAt: Date.now(),
  });
  return true;
}

/** After a failed write, a save holds more than is stored, and its next write may fail too. */
function canStore(entries: readonly Entry[]): boolean {
  return saveTrouble.read() !== "unavailable" && hasRoomFor(JSON.stringify(entries) + SPARE_ROOM);
}

/** Takes in what an earlier version of the page could not read, if this one can. */
export function rereadUnread({ unread }: Link): void {
  const readable = unread.filter(isReadable);
  if (readable.length === 0 || !canStore(readable)) return;
  takeIn(readable);
  changeLink({ unread: unread.filter((entry) => !readable.includes(entry)) });
}
