import { dayAt } from "../../../lib/days";
import type { Match } from "../../../net/types";
import { matchResults } from "../saves/matchResults";
import { recordTurn } from "../saves/turns";
import { turnOf } from "./turns";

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
