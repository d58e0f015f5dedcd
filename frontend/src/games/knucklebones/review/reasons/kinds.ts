/** The habits that mistakes are sorted into. */
export const HABITS = [
  "missedKnockOut",
  "missedMatch",
  "exposedDice",
  "wastedRoom",
  "lostThreat",
  "helpfulKnockOut",
  "wrongPace",
] as const;

export type HabitName = (typeof HABITS)[number];

/** A mistake that no one fact decides is `unclear`, and belongs to no habit. */
export type MistakeKind = HabitName | "unclear";
