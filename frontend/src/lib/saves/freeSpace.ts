/** About a thousand more games, so that a warning comes in time. */
const LEAST_FREE_CHARACTERS = 200_000;

/** Whether this much more would be stored, found by trying. */
export function hasRoomFor(text: string): boolean {
  try {
    localStorage.setItem("dicehall.trial", text);
    localStorage.removeItem("dicehall.trial");
    return true;
  } catch {
    return false;
  }
}

export function isRoomShort(): boolean {
  return !hasRoomFor(" ".repeat(LEAST_FREE_CHARACTERS));
}
