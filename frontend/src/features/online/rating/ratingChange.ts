import { forfeitedBy } from "../../../net/match/match";
import type { Match } from "../../../net/types";

export const START_RATING = 1500;

/** A usual match has about 50 points of win chance at stake. */
const SLIGHT_STAKE = 15;

export type Cause =
  "above" | "below" | "aboveInDefeat" | "belowInVictory" | "steady" | "forfeit" | "noStake";

export interface RatingChange {
  before: number;
  after: number;
  change: number;
  /** With nothing at stake there is none, and this is the rating. */
  performance: number;
  cause: Cause;
  /** So little was at stake that the match hardly counts. */
  slight: boolean;
}

/** What a finished match did to the viewer's rating, and why. Null if their seat was not rated. */
export function ratingChangeOf(match: Match): RatingChange | null {
  const { you, winner } = match;
  const seat = you === null ? undefined : match.seats[you];
  const { rating_after: after, rating_change: change, performance, stake } = seat ?? {};
  if (typeof after !== "number" || typeof change !== "number") return null;
  const before = after - change;

  function causeOf(gain: number): Cause {
    if (!performance) return "noStake";
    if (forfeitedBy(match) === you) return "forfeit";
    if (gain > 0) return winner === you || winner === "draw" ? "above" : "aboveInDefeat";
    if (gain < 0) return winner === you ? "belowInVictory" : "below";
    return "steady";
  }

  const slight = Boolean(performance) && (stake ?? Infinity) < SLIGHT_STAKE;
  const cause = causeOf(change);
  return { before, after, change, performance: performance ?? before, cause, slight };
}
