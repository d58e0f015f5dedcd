import { hasAccount } from "../../../account/saves/lastPlayer";
import { hasHadMatch } from "../saves/notes";

/** Numbers the matches that want the player's eye. With no match or account, it asks nothing. */
export function flagWaitingMatches(): void {
  if (!hasHadMatch() && !hasAccount()) return;
  // Without its script or the network, the page is merely unflagged.
  import("./myMatches").then(({ keepFlagged }) => keepFlagged()).catch(() => {});
}
