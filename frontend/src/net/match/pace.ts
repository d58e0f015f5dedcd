import { serverNow } from "../clock";
import type { Match } from "../types";
import { allowsRematch, isOver } from "./match";

/** Milliseconds between polls. `live` leaves 400 ms of its second for the network. */
export const PACES = { live: 600, attentive: 2000, idle: 10_000 };
/** Beside a socket, polls only catch a notice that was lost. bench/costs/room.py prices these. */
const SAFETY_PACES = { live: 5000, other: 15_000 };
/** For this long after a change, both players of a challenge may well be at the table. */
const ATTENTION_MS = 120_000;
/** For this long, a match that is over is watched for the offer of a rematch. */
export const REMATCH_WATCH_MS = 1_800_000;
/** The server takes a drop for two seconds past its deadline, so only then can a read settle it. */
const SETTLED_MS = 3000;
/** A match with no clock for each move has one all the same, this near its time limit. */
const LAST_MINUTES_MS = 120_000;
/** A server that returns within five minutes of a deadline gives the mover a new turn. */
const GIVEN_BACK_MS = 330_000;

/** Whether a request that is held up could cost a player this match. */
export function isUnderClock(match: Match): boolean {
  const left = timeLeft(match);
  const pressing = Boolean(match.move_seconds) || left < LAST_MINUTES_MS;
  return !isOver(match) && pressing && left > -GIVEN_BACK_MS;
}

/** The time between reads of a match when no socket tells of it, or null if none is needed. */
export function pollingPace(match: Match, quietFor: number): number | null {
  if (match.clock_doubted) return PACES.idle;
  if (isOver(match)) {
    if (!allowsRematch(match) || quietFor >= REMATCH_WATCH_MS) return null;
    return quietFor < ATTENTION_MS ? PACES.attentive : PACES.idle;
  }
  if (match.kind === "live") {
    // While the opponent can only wait for the player, there is little news.
    const thinking = match.seats.every(
      ({ to_move, finished }, seat) => to_move === (seat === match.you) && !finished,
    );
    return match.status === "playing" && !thinking ? PACES.live : PACES.attentive;
  }
  const closing = timeLeft(match) < PACES.idle;
  return closing || quietFor < ATTENTION_MS ? PACES.attentive : PACES.idle;
}

/** The same when a socket does. No notice tells of a deadline until somebody reads the match. */
export function listeningPace(match: Match, quietFor: number): number | null {
  const usual = pollingPace(match, quietFor);
  if (usual === null) return null;
  const safety = usual === PACES.live ? SAFETY_PACES.live : SAFETY_PACES.other;
  return isOver(match) ? safety : Math.max(usual, Math.min(safety, timeLeft(match)));
}

/** The time until a read would find the match's clock run out. */
export function timeLeft(match: Match): number {
  return Date.parse(match.expires_at) + (match.move_deadline ? SETTLED_MS : 0) - serverNow();
}
