// Which matches wait for the player. The badge counts them, and "Next game" leads to the first.

import { lastPlayer } from "../../../lib/saves/player";
import type { Match } from "../../../net/types";
import { matchNotes } from "../saves/notes";
import { lastWaiting, type WaitingMatch } from "../saves/waiting";
import { urgencyOf } from "./order";

/** What is known of them, unless that was someone else's. */
export function ownWaiting() {
  const known = lastWaiting.read();
  return known?.player === lastPlayer.read().player?.id ? known : null;
}

/** Starts afresh from all of the player's open matches and unseen results. */
export function replaceWaiting(matches: readonly Match[]): void {
  const { player } = lastPlayer.read();
  const known = { player: player?.id, matches: matches.flatMap(ifWaiting), at: Date.now() };
  lastWaiting.update(() => (player === null ? null : known));
}

/** Takes in news of one match, which spares a reading of them all. */
export function updateWaiting(match: Match): void {
  const known = ownWaiting();
  if (!known) return;
  const others = known.matches.filter(({ id }) => id !== match.id);
  lastWaiting.update(() => ({ ...known, matches: [...others, ...ifWaiting(match)] }));
}

function ifWaiting(match: Match): WaitingMatch[] {
  const { reason, deadline } = urgencyOf(match);
  // The server may have yet to hear that this browser has shown the result.
  const seen = reason === "result" && matchNotes.read()[match.id]?.resultSeen;
  const rival = (match.status === "finished" && match.opponent_id) || undefined;
  const party = match.party ?? undefined;
  return reason && !seen ? [{ id: match.id, reason, deadline, rival, party }] : [];
}
