/** The habits that mistakes are sorted into. `unclear` is none: no simple fact explains the gap. */
export const MISTAKE_KINDS = [
  "missedKnockOut",
  "missedMatch",
  "exposedDice",
  "wastedRoom",
  "lostThreat",
  "helpfulKnockOut",
  "wrongPace",
  "unclear",
] as const;

export type MistakeKind = (typeof MISTAKE_KINDS)[number];
