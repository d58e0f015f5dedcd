import { isSettled } from "../net/matches";
import type { Match } from "../net/types";

/** No save: `background.ts` reads it on every page, whoever is signed in, and it empties itself. */
const KEY = "dicehall-clocked";

/** The ids of the open matches in which this browser has a clock. */
export function clockedMatches(): string[] {
  try {
    return localStorage.getItem(KEY)?.split(" ") ?? [];
  } catch {
    return [];
  }
}

/** Has every page watch this match for as long as it is open with a clock. */
export function watchIfClocked(match: Match): void {
  setWatched(match.id, match.you !== null && Boolean(match.move_seconds) && !isSettled(match));
}

export function setWatched(id: string, watched: boolean): void {
  const before = clockedMatches();
  if (before.includes(id) === watched) return;
  const ids = watched ? [...before, id] : before.filter((each) => each !== id);
  try {
    if (ids.length > 0) localStorage.setItem(KEY, ids.join(" "));
    else localStorage.removeItem(KEY);
  } catch {
    return; // The page already says that nothing is being saved.
  }
  dispatchEvent(new Event("clockedchange"));
}
