import { accuracyAt } from "../../../lib/accuracy";
import { costsOfTurn } from "../review/verdicts";
import type { Turn } from "../rules";
import type { PlayedTurn } from "../saves/turns";

export const countsForAccuracy = ({ coached }: PlayedTurn): boolean => !coached;

/** The mean cost of a hold or a bank, in points, that rates 50%. */
const HALF_ACCURATE = 1;

export function accuracyOfTurns(turns: readonly Pick<Turn, "throws" | "holds">[]): number {
  const costs = turns.flatMap(costsOfTurn);
  return accuracyAt(costs.reduce((sum, cost) => sum + cost, 0) / costs.length, HALF_ACCURATE);
}

/** With best play, on average. */
const CHOICES_A_TURN = 2.8;

/** For turns of which only the mean cost of a whole one is known. */
export function accuracyAtTurnCost(meanCost: number): number {
  return accuracyAt(meanCost / CHOICES_A_TURN, HALF_ACCURATE);
}
