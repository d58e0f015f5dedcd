import type { Match } from "../types";

export type Call = "turn" | "offer" | "result";

/** The seat whose player has gone with moves still to make, and no clock to finish the match. */
export function abandonedSeat({ status, seats, gone, move_deadline }: Match): number | undefined {
  const open = status === "playing" || status === "waiting";
  return open && !move_deadline ? gone.find((seat) => !seats[seat]?.finished) : undefined;
}

export function isMyTurn(match: Match): boolean {
  const { status, kind, you, seats, table } = match;
  const open = status === "playing" || (status === "waiting" && kind === "challenge");
  if (!open || you === null || abandonedSeat(match) !== undefined) return false;
  return table ? table.to_move === you : !seats[you]?.finished;
}

/** Why a match wants its player's eye, if it does. */
export function callOf(match: Match): Call | null {
  if (isMyTurn(match)) return "turn";
  if (match.invited && abandonedSeat(match) === undefined) return "offer";
  return match.unseen ? "result" : null;
}
