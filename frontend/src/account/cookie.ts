import type { Problem } from "../net/problems";
import type { Player } from "../net/types";
import { notePlayer, refreshPlayer, setPlayer } from "./player";

const NEEDED: Problem = { code: "cookies_needed" };

/** A browser that admits to blocking cookies is told before a mail or a guest is spent on it. */
export function cookiesBlocked(): Problem | undefined {
  return navigator.cookieEnabled ? undefined : NEEDED;
}

/** Script cannot read the cookie that came with `admitted`, so the server says if it was kept. */
export async function confirmCookie(admitted: Player): Promise<Problem | undefined> {
  // The tab may be closed before the answer, and the cookie would outlive it.
  notePlayer(admitted);
  const { data } = await refreshPlayer();
  if (data) return data.player ? undefined : NEEDED;
  setPlayer(admitted);
}
