/** No save: `background.ts` reads it on every page, and it ends with its tab. */
const KEY = "dicehall-party";

/** The party whose rounds this tab's player must not miss while they are on its other pages. */
export function awaitedParty(): string | null {
  return sessionStorage.getItem(KEY);
}

export function setAwaited(id: string, awaited: boolean): void {
  try {
    if (awaited) sessionStorage.setItem(KEY, id);
    else if (awaitedParty() === id) sessionStorage.removeItem(KEY);
  } catch {
    // The page already says that nothing is being saved.
  }
}
