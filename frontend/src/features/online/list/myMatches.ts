import { onPlayerChange } from "../../../account/player";
import { lastPlayer } from "../../../lib/saves/player";
import { type ApiResult, api } from "../../../net/api";
import { attentionReason } from "../../../net/match/match";
import type { Poller } from "../../../net/polling";
import { listen, reopenSocket } from "../../../net/socket";
import type { Match, Player } from "../../../net/types";
import { watchIfClocked } from "../clockedMatches";
import { hasHadMatch, matchNotes, noteMatch } from "../saves/notes";
import { lastWaiting } from "../saves/waiting";

/** A page of the player's matches, newest first. */
export async function fetchMyMatches(cursor?: string) {
  const answer = await api("GET /me/matches", { query: { cursor }, retry: false });
  noteAll(answer.data?.matches ?? []);
  return answer;
}

/** Every rematch offer, open match and unseen result, however old. It sets the badge. */
export async function fetchAwaiting(): Promise<ApiResult<Match[]>> {
  const asker = lastPlayer.read().player?.id;
  const found: Match[] = [];
  let cursor: string | undefined;
  do {
    const query = { open: true, cursor };
    const { data, problem } = await api("GET /me/matches", { query, retry: false });
    if (problem?.code === "signed_out") flag([]);
    if (problem) return { problem };
    found.push(...data.offers, ...data.matches, ...data.unseen);
    cursor = data.next ?? undefined;
  } while (cursor);
  // The earlier pages were read for someone who has left.
  if (asker && asker !== lastPlayer.read().player?.id) return fetchAwaiting();
  noteAll(found);
  flag(found);
  return { data: found };
}

/** Notes which of these matches want the player's eye, for the badge. */
export function flag(matches: readonly Match[]): void {
  const { player } = lastPlayer.read();
  const ids = matches.filter(attentionReason).map(({ id }) => id);
  const expecting = ids.length < matches.length;
  const reading = { player: player?.id, ids, expecting, at: Date.now() };
  lastWaiting.update(() => (player === null ? null : reading));
}

function noteAll(matches: readonly Match[]): void {
  for (const match of matches.toReversed()) {
    const seen = match.status === "finished" && !match.unseen;
    noteMatch(match, seen ? { resultSeen: true } : {});
    // An offer may have been accepted since it was read.
    if (!match.invited) watchIfClocked(match);
  }
}

/** One commit may change several matches, and a list is read once for all of them. */
const GATHER_MS = 250;

/** From now on, the page's socket is opened again for each new player. */
export function keepSocketSignedIn(): void {
  onPlayerChange(reopenForAnother);
}

function reopenForAnother(now: Player | null, before: Player | null): void {
  if (now?.id !== before?.id) reopenSocket();
}

/**
 * Has a list read again on any news of the player's matches. With none yet, it opens no socket.
 * `onNews` hears of a notice, and of a socket that opens or is lost, which may have missed one.
 */
export function listenForMyMatches(poller: Poller, onNews = () => {}): () => void {
  let stopListening: (() => void) | undefined;
  let gathering = false;

  function askSoon(): void {
    onNews();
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
      stopListening ??= listen({
        onOpen: askSoon,
        onNotice: askSoon,
        onClose() {
          onNews();
          poller.restart();
        },
      });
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
