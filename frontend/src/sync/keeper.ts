import type { Keeper } from "../account/keeper";
import { NOBODY } from "../lib/owner";
import { gamesOf, leave } from "./claim";
import { followAccount } from "./follow";
import { moveNotes } from "./move";
import { hasGames, removeSet } from "./removal";
import { GuestQuestion, take, Welcome } from "./view/Questions";
import { SignOutDialog } from "./view/SignOutDialog";

function settleGuest(account: string, mine: boolean): void {
  if (mine) moveNotes("matches", NOBODY, account);
  (mine ? take : leave)(account, gamesOf(NOBODY));
}

/** What signing in and out need to know of the player's games. */
export function startKeeper(): Keeper {
  followAccount();
  return { GuestQuestion, settleGuest, Welcome, hasGames, SignOutDialog, removeSet };
}
