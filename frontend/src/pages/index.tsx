import { useEffect } from "preact/hooks";
import { DayInHand } from "../features/daily/casual";
import { hasHadMatch } from "../features/online/saves/notes";
import words from "../games/four-throws/text/en/solo";
import { hasAccount, owner } from "../lib/saves/owner";
import { useStore } from "../lib/store";
import type { Meta } from "../shell/Frame";

export const meta = (): Meta => words.daily;

export default function Home() {
  useEffect(flagWaitingMatches, []);
  return <DayInHand key={useStore(owner)} />;
}

/** Numbers the matches that want the player's eye. With no match or account, it asks nothing. */
function flagWaitingMatches(): void {
  if (!hasHadMatch() && !hasAccount()) return;
  // Without its script or the network, the page is merely unflagged.
  import("../features/online/list/myMatches")
    .then(({ keepFlagged }) => keepFlagged())
    .catch(() => {});
}
