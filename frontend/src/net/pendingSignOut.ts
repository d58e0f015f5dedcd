// Signing out needs no network: the `player` save notes who is `leaving` until the server hears.

import { lastPlayer } from "../lib/saves/player";
import type { Problem } from "./problems";

let signingOut: Promise<{ problem?: Problem }> | undefined;

/** Ends that sign-in before asking, so that its cookie goes with no other request. */
export async function afterSigningOut<T>(
  endSession: (player?: string) => Promise<{ problem?: Problem }>,
  ask: () => Promise<T>,
): Promise<T | { data?: undefined; problem: Problem }> {
  const player = lastPlayer.read().leaving;
  signingOut ??= endSession(player);
  const { problem } = await signingOut;
  signingOut = undefined;
  if (problem) return { problem };
  lastPlayer.update((last) => (last.leaving === player ? { ...last, leaving: undefined } : last));
  return ask();
}
