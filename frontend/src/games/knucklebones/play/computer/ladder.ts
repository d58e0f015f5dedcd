/** The opponents, weakest first. Winning a series against one unlocks the next. */
export const LADDER = ["novice", "apprentice", "player", "expert", "master", "oracle"] as const;
export type Rung = (typeof LADDER)[number];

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
