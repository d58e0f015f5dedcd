import { leader, type Seat } from "../../rules";
import { type SeriesSummary, summarize } from "../../rules/summary";

/** The opponents, weakest first. Winning a series against one unlocks the next. */
export const LADDER = ["novice", "apprentice", "player", "expert", "master", "oracle"] as const;
export type Rung = (typeof LADDER)[number];

/** The length of a match on the ladder, and of one between two players at a device. */
export const BEST_OF = 3;

/** `random` is the yardstick below the ladder. */
export const OPPONENT_NAMES = ["random", ...LADDER] as const;
export type OpponentName = (typeof OPPONENT_NAMES)[number];

/** The share of points, in percent, that each opponent is meant to take from a weaker one. */
export const TARGETS: readonly (readonly [OpponentName, OpponentName, number])[] = [
  ["novice", "random", 59],
  ["apprentice", "novice", 70],
  ["player", "apprentice", 57],
  ["expert", "player", 54],
  ["master", "expert", 55],
  ["master", "apprentice", 63],
];

export type Outcome = "won" | "drawn" | "lost";

export type Tally = Record<Outcome, number>;

/** A finished match on the ladder, in which the player is seat 0. */
type LadderMatch = { opponent: Rung; first: Seat; moves: string };

export function outcomeOf({ first, moves }: LadderMatch): Outcome {
  const winner = leader((summarize(BEST_OF, first, moves) as SeriesSummary).points);
  return winner === null ? "drawn" : winner === 0 ? "won" : "lost";
}

export function recordAgainst(results: Record<string, LadderMatch>, opponent: Rung): Tally {
  const tally = { won: 0, drawn: 0, lost: 0 };
  for (const played of Object.values(results)) {
    if (played.opponent === opponent) tally[outcomeOf(played)]++;
  }
  return tally;
}

/** The opponents that may be played: up to the one above the highest beaten. */
export function unlockedRungs(results: Record<string, LadderMatch>): Rung[] {
  const beaten = LADDER.map((rung) => recordAgainst(results, rung).won > 0).lastIndexOf(true);
  return LADDER.slice(0, beaten + 2);
}
