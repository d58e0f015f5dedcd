import { isSettled } from "../../net/match/match";
import type { Match } from "../../net/types";

/** No save: `background.ts` reads it on every page, whoever is signed in, and it empties itself. */
const KEY = "dicehall-clocked";

/** Stands in the list from a sign-in until the account's open matches have been read. */
export const UNLISTED = "?";

/** A tab's own storage has room when the browser's is full. */
const STORES = ["localStorage", "sessionStorage"] as const;

type StoreName = (typeof STORES)[number];

/** The open matches in which this browser has a clock, each as `ID` or `ID/PARTY`. */
export function clockedMatches(): string[] {
  return STORES.flatMap(listIn);
}

/** Has every page watch this match for as long as it is open with a clock. */
export function watchIfClocked(match: Match): void {
  const { id, party, you, move_seconds } = match;
  const entry = party ? `${id}/${party}` : id;
  setWatched(entry, you !== null && Boolean(move_seconds) && !isSettled(match));
}

export function readEntry(entry: string): { id: string; party?: string } {
  const [id = "", party] = entry.split("/");
  return { id, party };
}

export function setWatched(entry: string, watched: boolean): void {
  if (clockedMatches().includes(entry) === watched) return;
  const others = (store: StoreName) => listIn(store).filter((each) => each !== entry);
  if (watched) STORES.some((store) => write(store, [...others(store), entry]));
  else for (const store of STORES) write(store, others(store));
  dispatchEvent(new Event("clockedchange"));
}

function listIn(store: StoreName): string[] {
  try {
    return window[store].getItem(KEY)?.split(" ") ?? [];
  } catch {
    return [];
  }
}

function write(store: StoreName, ids: string[]): boolean {
  try {
    if (ids.length > 0) window[store].setItem(KEY, ids.join(" "));
    else window[store].removeItem(KEY);
    return true;
  } catch {
    return false; // The page already says that nothing is being saved.
  }
}
