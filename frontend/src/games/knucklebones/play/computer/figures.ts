import type { Rung } from "./ladder";

// The help page's figures, as shares from 0 to 1. docs/dev/measurements.md has the commands.

/** With perfect play on both sides, from the solved game. */
export const FIRST_ROLLER_CHANCE = 0.509;

export const GAMES_PER_PAIRING = 20_000;
export const ORACLE_GAMES = 4_000;
/** The share of points taken from the rung below; for the Novice, from random drops. */
export const SHARE_AGAINST_BELOW: Record<Rung, number> = {
  novice: 0.593,
  apprentice: 0.71,
  player: 0.571,
  expert: 0.547,
  master: 0.549,
  oracle: 0.535,
};

export const POSITIONS_GRADED = 20_000;
/** The win chance that an average move gives away, compared with perfect play. */
export const GIVEN_AWAY: Record<Rung, number> = {
  novice: 0.031,
  apprentice: 0.0186,
  player: 0.0101,
  expert: 0.0065,
  master: 0.0032,
  oracle: 0.00006,
};

/** What each opponent's drops cost in whole games, in points of win chance, by bench/level.ts. */
export const MEAN_COST: Record<Rung, number> = {
  novice: 3.6,
  apprentice: 1.72,
  player: 1.02,
  expert: 0.69,
  master: 0.36,
  oracle: 0.03,
};
