export const MATCH_KINDS = ["live", "challenge"] as const;
export const MATCH_LENGTHS = [1, 3, 5] as const;
/** Seconds for each drop of live Knucklebones, where 0 is no clock. */
export const MOVE_CLOCKS = [0, 15, 30, 60] as const;

export const DEFAULT_BEST_OF = { live: 3, challenge: 1 } as const;
export const DEFAULT_MOVE_CLOCK = 60;
