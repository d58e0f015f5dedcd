import { NOBODY, owner } from "../../lib/owner";

export { lastPlayer } from "../../lib/saves/player";

/** A hint that costs no request. The sign-in may have ended since. */
export function hasAccount(): boolean {
  return owner.read() !== NOBODY;
}
