// How closely a page follows a party. Every read and every socket is paid for, forty times over.

import { serverNow } from "../../net/clock";
import { isAtPlay, mySeat, type Party, present } from "./party";

/** No socket; one that tells of rounds; or one that tells of every join, throw and finish too. */
export type Hearing = "nothing" | "rounds" | "everything";

export interface Viewer {
  /** A television, or someone who chose to watch. */
  looksOn: boolean;
  /** Milliseconds since the party last changed. */
  quietFor: number;
  /** From 0 to 1: this page's place in the crowd, so that one read can serve everyone. */
  spread: number;
}

/** Milliseconds between reads, while there is news and after a lull. */
const PACES = {
  listening: { lively: 60_000, quiet: 300_000 },
  polling: { lively: 2000, quiet: 15_000 },
};
const FEW = 6;
export const LULL_MS = 300_000;
/** For this long, a finished party is watched for the next one. */
const NEXT_WATCH_MS = 1_800_000;
/** The server takes a throw for two seconds past the deadline, so only then can a read settle it. */
const SETTLED_MS = 2500;
const SOONEST_MS = 1000;
/** A game that both players have walked away from ends only when somebody reads the party. */
const DESERTED_MS = 15_000;
/** How far each player widens the spread of the reads after a deadline, and of those for such games. */
const SPREAD_MS = { deadline: 100, deserted: 3000 };

export function hearingOf(party: Party, viewer: Viewer, before: Hearing): Hearing {
  const me = mySeat(party);
  if (isAtRest(party, viewer)) return "nothing";
  if (viewer.looksOn) return "everything";
  if (party.status === "finished") return before === "nothing" ? "rounds" : before;
  if (!party.host && (!me || me.removed)) return "nothing";
  // Among few, hearing everything costs less than changing sockets for each round.
  if (present(party).length <= FEW) return "everything";
  // A round of Four Throws waits for this player, whose every throw is answered with the party.
  if (isAtPlay(party)) return me?.turn && !me.idle ? "nothing" : "rounds";
  if (party.host) return "everything";
  if (me?.left || document.hidden) return "rounds";
  // Little happens between rounds, so whichever socket is open will do.
  return party.status === "between" && before !== "nothing" ? before : "everything";
}

/** The time until the next read, or null for none. `deaf` is for a page whose socket is not working. */
export function paceOf(party: Party, viewer: Viewer, deaf: boolean): number | null {
  if (isAtRest(party, viewer)) return null;
  const usual =
    PACES[deaf ? "polling" : "listening"][viewer.quietFor < LULL_MS ? "lively" : "quiet"];
  const crowd = isAtPlay(party) ? 0 : viewer.spread * present(party).length;
  const due = party.deadline ?? party.expires_at;
  if (due) {
    const left = Date.parse(due) + SETTLED_MS + crowd * SPREAD_MS.deadline - serverNow();
    // What is long overdue waits on the server, and is asked for less and less often.
    return Math.min(usual, left > 0 ? left : Math.max(SOONEST_MS, -left / 2));
  }
  const awaitsOthers = party.status === "playing" && !isAtPlay(party);
  return awaitsOthers ? Math.min(usual, DESERTED_MS + crowd * SPREAD_MS.deserted) : usual;
}

function isAtRest({ status }: Party, { quietFor }: Viewer): boolean {
  return status === "expired" || (status === "finished" && quietFor >= NEXT_WATCH_MS);
}
