export const VERDICTS = ["best", "good", "inaccuracy", "blunder"] as const;

export type Verdict = (typeof VERDICTS)[number];

/** The cost from which a drop earns each verdict. Below the first, the Oracle cannot be sure. */
export const COSTS = { good: 0.001, inaccuracy: 0.02, blunder: 0.06 };

export function verdictOf(cost: number): Verdict {
  if (cost >= COSTS.blunder) return "blunder";
  if (cost >= COSTS.inaccuracy) return "inaccuracy";
  return cost >= COSTS.good ? "good" : "best";
}

export function isMistake({ cost }: { cost: number }): boolean {
  return cost >= COSTS.inaccuracy;
}
