// Signing in and out ask about the player's games, which a feature keeps. `background.ts` says which.
import type { ComponentType } from "preact";
import { translate } from "../text/catalogue";

export interface SyncHooks {
  /** Asks whose the guest's games are, which the server must be told with the code. */
  GuestQuestion: ComponentType<{ nickname: string; onAnswer: (mine: boolean) => void }>;
  /** Acts on that answer, once the account is known. */
  settleGuest(account: string, mine: boolean): void;
  /** Asks what is still open, and calls `onDone` once nothing is. */
  Welcome: ComponentType<{ account: string; onDone: () => void }>;
  hasGames(account: string): boolean;
  /** Offers to remove the account's games from this device. */
  SignOutDialog: ComponentType<{ account: string; signOut: () => void; onClose: () => void }>;
  removeSet(account: string): void;
}

let load: () => Promise<SyncHooks>;

export function provideSyncHooks(loader: typeof load): void {
  load = loader;
}

/** Undefined if its script or words cannot be fetched. */
export async function loadSyncHooks(): Promise<SyncHooks | undefined> {
  const hooks = await load().catch(() => undefined);
  return (await translate()) ? hooks : undefined;
}
