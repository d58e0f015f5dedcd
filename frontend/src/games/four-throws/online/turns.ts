import { dayAt } from "../../../lib/days";
import type { Dealer, Face } from "../../../lib/dice";
import type { Match } from "../../../net/types";
import { heldFaces, MAX_THROWS, servedTurn, type Turn } from "../rules";
import { isDealtBy } from "../rules/checks";
import { matchResults, recordTurn } from "../saves/turns";

/** A seat's turn, if this viewer may see it. */
export function turnOf({ seats }: Match, seat: number): Turn | null {
  const { turn, finished = false } = seats[seat] ?? {};
  return turn ? servedTurn({ ...turn, finished }) : null;
}

export function fitsStream(match: Match, stream: () => Dealer): boolean {
  return match.seats.every((_, seat) => {
    const turn = turnOf(match, seat);
    return !turn || isDealtBy(stream(), turn);
  });
}

/** What a player did after a throw: the faces held, a bank, or nothing if there was no choice. */
export function choiceAfter(turn: Turn, throwIndex: number): Face[] | "bank" | null {
  const [roll, hold] = [turn.throws[throwIndex], turn.holds[throwIndex]];
  if (roll && hold) return heldFaces(roll, hold).toSorted();
  return roll && turn.finished && throwIndex < MAX_THROWS - 1 ? "bank" : null;
}

/**
 * The throw after which two turns on one stream first chose differently. Holding either of two
 * equal dice leads to the same faces, so that is no parting.
 */
export function partingOf(one: Turn, other: Turn): number | null {
  const index = one.throws.findIndex((_, at) => {
    const choices = [choiceAfter(one, at), choiceAfter(other, at)];
    return !choices.includes(null) && String(choices[0]) !== String(choices[1]);
  });
  return index < 0 ? null : index;
}

/** A turn counts as soon as it is banked. Its result follows, once there is one. */
export function recordMatch(match: Match): void {
  const { id, winner, seats } = match;
  const you = match.you as number;
  const turn = turnOf(match, you);
  if (!turn?.finished) return;
  recordTurn("match", id, dayAt(Date.parse(match.created_at)), turn);
  if (winner === null) return;
  const opponent = seats[1 - you];
  matchResults.add(id, {
    name: opponent?.nickname ?? undefined,
    outcome: winner === "draw" ? "drawn" : winner === you ? "won" : "lost",
    theirScore: opponent?.finished ? opponent.turn?.score : undefined,
  });
}
