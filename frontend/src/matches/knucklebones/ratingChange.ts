import type { Match } from "../../net/types";
import { forfeitedBy } from "../clock";

export type Cause = "above" | "below" | "steady" | "forfeit" | "winnerKeeps" | "loserKeeps";

export interface RatingChange {
  before: number;
  after: number;
  change: number;
  performance: number;
  cause: Cause;
}

/** What a finished match did to the viewer's rating, and why. Null if their seat was not rated. */
export function ratingChangeOf(match: Match): RatingChange | null {
  const { you, winner } = match;
  const seat = you === null ? undefined : match.seats[you];
  const { rating_after: after, rating_change: change, performance } = seat ?? {};
  if (typeof after !== "number" || typeof change !== "number" || !performance) return null;
  const before = after - change;

  function causeOf(gain: number, margin: number): Cause {
    if (gain > 0) return "above";
    if (gain < 0) return forfeitedBy(match) === you ? "forfeit" : "below";
    if (winner === you && margin < 0) return "winnerKeeps";
    return winner !== you && winner !== "draw" && margin > 0 ? "loserKeeps" : "steady";
  }

  return { before, after, change, performance, cause: causeOf(change, performance - before) };
}
