import { onPlayerChange } from "../../../account/player";
import { lastPlayer } from "../../../account/saves/lastPlayer";
import type { Poller } from "../../../net/polling";
import { listen, reopenSocket } from "../../../net/socket";
import type { Player } from "../../../net/types";
import { hasHadMatch, matchNotes } from "../saves/notes";

/** One commit may change several matches, and a list is read once for all of them. */
const GATHER_MS = 250;

/** From now on, the page's socket is opened again for each new player. */
export function keepSocketSignedIn(): void {
  onPlayerChange(reopenForAnother);
}

function reopenForAnother(now: Player | null, before: Player | null): void {
  if (now?.id !== before?.id) reopenSocket();
}

/** Has a list read again on any news of the player's matches. With none yet, it opens no socket. */
export function listenForMyMatches(poller: Poller): () => void {
  let stopListening: (() => void) | undefined;
  let gathering = false;

  function askSoon(): void {
    if (gathering) return;
    gathering = true;
    setTimeout(() => {
      gathering = false;
      // A tab asks anyway when it comes back.
      if (!document.hidden) void poller.askNow();
    }, GATHER_MS);
  }

  function decide(): void {
    if (hasHadMatch() && lastPlayer.read().player !== null) {
      stopListening ??= listen({ onNotice: askSoon, onOpen: askSoon, onClose: poller.restart });
    } else {
      stopListening?.();
      stopListening = undefined;
    }
  }

  keepSocketSignedIn();
  decide();
  const subscriptions = [matchNotes.subscribe(decide), lastPlayer.subscribe(decide)];
  return () => {
    for (const unsubscribe of subscriptions) unsubscribe();
    stopListening?.();
  };
}
