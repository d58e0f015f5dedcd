import { oneTabAtATime } from "../lib/locks";
import { lastPlayer } from "../lib/saves/player";
import { api } from "../net/api";
import type { Problem } from "../net/problems";
import type { Player } from "../net/types";
import { currentPlayer, notePlayer, refreshPlayer, setPlayer } from "./player";
import { codeRequests, forgetChoice } from "./saves";

export const rename = (nickname: string) => changeProfile({ nickname });

export async function changeProfile(
  body: { nickname: string } | { avatar: string | null },
): Promise<Problem | undefined> {
  const before = currentPlayer.read()?.id;
  const { data, problem } = await api("PATCH /me", { body });
  // Another tab may have signed out while the answer was on its way.
  if (data && currentPlayer.read()?.id === before) setPlayer(data);
  return problem;
}

/** It needs no network: `net/pendingSignOut.ts` tells the server before anything else is sent. */
export function signOut(account: string): void {
  setPlayer(null, { leaving: account });
  codeRequests.update(() => []); // A sign-in whose tab was closed early has left its address.
  void refreshPlayer(); // A guest may have been waiting.
}

/** Never retried unseen: a second try could not tell a deleted account from a lapsed sign-in. */
export async function deleteAccount(player: string): Promise<Problem | undefined> {
  const { problem } = await api("DELETE /me", { query: { player } });
  if (!problem) {
    forgetChoice(player);
    setPlayer(null);
  }
  if (!problem || problem.code === "stale") void refreshPlayer();
  return problem;
}

/**
 * Makes sure that this browser is someone with a nickname. A new guest would replace the cookie and
 * lose its seats, and another tab may have made one since this page loaded, so this looks first.
 */
export async function playAs(nickname: string): Promise<Problem | undefined> {
  const wasAccount = (currentPlayer.read() ?? lastPlayer.read().player)?.guest === false;
  return (
    cookiesBlocked() ??
    oneTabAtATime<Problem | undefined>("guest", async () => {
      const { data, problem } = await refreshPlayer();
      if (problem) return problem;
      const { player } = data;
      // Whoever meant to play as their account must not become a guest unawares.
      if (wasAccount && player?.guest !== false) return { code: "signed_out" };
      if (!player) return becomeGuest(nickname);
      const unnamed = player.nickname === null || (player.guest && player.nickname !== nickname);
      return unnamed ? rename(nickname) : undefined;
    })
  );
}

async function becomeGuest(nickname: string): Promise<Problem | undefined> {
  const { data, problem } = await api("POST /auth/guest", { body: { nickname } });
  return problem ?? confirmCookie(data);
}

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
