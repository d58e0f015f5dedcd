import { FACES, type Face } from "../../../lib/dice";
import { POSITIONS, type Roll, type Scoring } from "../rules";

/** Every way that the next throw can fall around these held dice. Each is as likely as another. */
export function nextRolls(held: readonly Face[]): Roll[] {
  if (held.length === POSITIONS.length) return [held as Roll];
  return FACES.flatMap((face) => nextRolls([...held, face]));
}

export function chanceOf(throws: readonly Scoring[], test: (scoring: Scoring) => boolean): number {
  return throws.filter(test).length / throws.length;
}

export function averageSum(throws: readonly Scoring[]): number {
  return throws.reduce((total, { sum }) => total + sum, 0) / throws.length;
}
