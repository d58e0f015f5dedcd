import { isSettled } from "../../net/match/match";
import type { Match } from "../../net/types";

/** No save: `background.ts` reads it on every page, whoever is signed in, and it empties itself. */
const KEY = "dicehall-clocked";

/** Stands in the list from a sign-in until the account's open matches have been read. */
export const UNLISTED = "?";

/** A tab's own storage has room when the browser's is full. */
const STORES = ["localStorage", "sessionStorage"] as const;

type StoreName = (typeof STORES)[number];

/** The ids of the open matches in which this browser has a clock. */
export function clockedMatches(): string[] {
  return STORES.flatMap(listIn);
}

/** Has every page watch this match for as long as it is open with a clock. */
export function watchIfClocked(match: Match): void {
  setWatched(match.id, match.you !== null && Boolean(match.move_seconds) && !isSettled(match));
}

export function setWatched(id: string, watched: boolean): void {
  if (clockedMatches().includes(id) === watched) return;
  const others = (store: StoreName) => listIn(store).filter((each) => each !== id);
  if (watched) STORES.some((store) => write(store, [...others(store), id]));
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
