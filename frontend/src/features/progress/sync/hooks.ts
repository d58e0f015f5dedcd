import type { SyncHooks } from "../../../account/syncHooks";
import { NOBODY } from "../../../lib/saves/owner";
import { gamesOf, leaveToGuest } from "./claim";
import { moveNotes } from "./move";
import { hasGames, removeSet } from "./removal";
import { GuestQuestion, take, Welcome } from "./view/Questions";
import { SignOutDialog } from "./view/SignOutDialog";
import { followAccount } from "./whenToSync";

function settleGuest(account: string, mine: boolean): void {
  if (mine) {
    moveNotes("matches", NOBODY, account);
    take(account, gamesOf(NOBODY));
  } else leaveToGuest(account);
}

/** What signing in and out need to know of the player's games. */
export function startSyncHooks(): SyncHooks {
  followAccount();
  return { GuestQuestion, settleGuest, Welcome, hasGames, SignOutDialog, removeSet };
}
