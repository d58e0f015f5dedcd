import type { Match } from "../types";

export function isOver({ status }: Match): boolean {
  return status === "finished" || status === "expired";
}

/** Over for good. While the server doubts its clock, a match may only look expired. */
export function isSettled(match: Match): boolean {
  return isOver(match) && !match.clock_doubted;
}

export function isAgainstComputer({ seats }: Match): boolean {
  return seats.some(({ computer }) => computer);
}

/** Whether the viewer plays a person in this match, who can still be reached. */
export function hasCompany(match: Match): boolean {
  const { you, seats, gone, same_player, clock_doubted } = match;
  const met = you !== null && seats.length > 1 && !same_player && !isAgainstComputer(match);
  return met && gone.length === 0 && !clock_doubted;
}

/** A party's host decides who plays again. */
export function allowsRematch(match: Match): boolean {
  return hasCompany(match) && !match.party;
}

/** Whether the match was offered to the viewer, who has not joined it. It may be over. */
export function isInvitee({ you, invitee }: Match): boolean {
  return you === null && Boolean(invitee);
}

/** An offer to one player that is no rematch, and has no link to pass on. */
export function isOfferByName({ reserved, is_rematch }: Match): boolean {
  return reserved && !is_rematch;
}

/** Whether nobody will come until its host sends them the link. */
export function needsLink({ status, reserved }: Match): boolean {
  return status === "waiting" && !reserved;
}

/** The seat that resigned or ran out of time, if one did. */
export function forfeitedBy({ resigned, timed_out }: Match): number | null {
  return resigned ?? timed_out ?? null;
}

/** Until both players have moved, leaving a clocked match is no loss. */
export function isUnderWay({ move_seconds, under_way }: Match): boolean {
  return !move_seconds || under_way;
}

/** The seat that left a clocked match before it was under way, if that is how it ended. */
export function noShowOf(match: Match): number | null {
  const { status, seats, gone, same_player } = match;
  const seat = forfeitedBy(match);
  const awaited = seats.length > 1 && gone.every((each) => each === seat) && !same_player;
  return status === "expired" && awaited && !isUnderWay(match) ? seat : null;
}

/** A clock that runs out names a seat. A clocked match that ends with none was the server's fault. */
export function wasInterrupted(match: Match): boolean {
  const { status, seats, move_seconds, same_player } = match;
  const begun = Boolean(move_seconds) && seats.length > 1 && !same_player;
  return status === "expired" && begun && forfeitedBy(match) === null;
}

/** Whole seconds on a seat's clock. The clock that is not running shows what its next move gets. */
export function secondsLeft(match: Match, seat: number, now: number): number {
  const { move_deadline, move_seconds, seats } = match;
  if (!move_deadline || !seats[seat]?.to_move) return move_seconds ?? 0;
  return Math.max(0, Math.ceil((Date.parse(move_deadline) - now) / 1000));
}

export type AttentionReason = "turn" | "offer" | "result";

/** The seat whose player has gone with moves still to make, and no clock to finish the match. */
export function abandonedSeat({ status, seats, gone, move_deadline }: Match): number | undefined {
  const open = status === "playing" || status === "waiting";
  return open && !move_deadline ? gone.find((seat) => !seats[seat]?.finished) : undefined;
}

export function isMyTurn(match: Match): boolean {
  const { you, seats } = match;
  return you !== null && seats[you]?.to_move === true && abandonedSeat(match) === undefined;
}

/** Why a match wants its player's eye, if it does. */
export function attentionReason(match: Match): AttentionReason | null {
  if (isMyTurn(match)) return "turn";
  if (match.invited && abandonedSeat(match) === undefined) return "offer";
  return match.unseen ? "result" : null;
}
