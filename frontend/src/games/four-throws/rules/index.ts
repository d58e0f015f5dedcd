import type { Dealer, Face } from "../../../lib/dice";

export type Roll = readonly [Face, Face, Face, Face];

/** The positions, 0 to 3, that stay for the next throw. */
export type Hold = readonly number[];

/** A turn from its first throw on. `holds[i]` was kept between `throws[i]` and `throws[i + 1]`. */
export interface Turn {
  readonly throws: readonly Roll[];
  readonly holds: readonly Hold[];
  readonly finished: boolean;
}

/** The API's schema knows rolls and holds only as lists of numbers. */
export function servedTurn({ throws, holds, finished }: Record<keyof Turn, unknown>): Turn {
  return { throws, holds, finished } as Turn;
}

export const POSITIONS = [0, 1, 2, 3] as const;
export const MAX_THROWS = 4;

export const BONUSES = {
  none: 0,
  pair: 5,
  twoPairs: 10,
  threeAlike: 15,
  straight: 20,
  fourAlike: 25,
} as const;

export type Pattern = keyof typeof BONUSES;

export interface Scoring {
  readonly sum: number;
  readonly pattern: Pattern;
  readonly bonus: number;
  readonly score: number;
  /** The positions of the dice that earn the bonus. */
  readonly matching: readonly number[];
}

export function scoreRoll(roll: Roll): Scoring {
  const repeated = POSITIONS.filter((at) => roll.indexOf(roll[at]) !== roll.lastIndexOf(roll[at]));
  const pattern = patternOf(roll, repeated.length);
  const sum = roll[0] + roll[1] + roll[2] + roll[3];
  const bonus = BONUSES[pattern];
  const matching = pattern === "straight" ? POSITIONS : repeated;
  return { sum, pattern, bonus, score: sum + bonus, matching };
}

function patternOf(roll: Roll, repeatedDice: number): Pattern {
  const spread = Math.max(...roll) - Math.min(...roll);
  if (repeatedDice === 4) return spread === 0 ? "fourAlike" : "twoPairs";
  if (repeatedDice === 3) return "threeAlike";
  if (repeatedDice === 2) return "pair";
  return spread === 3 ? "straight" : "none";
}

export function isLegalHold(hold: Hold): boolean {
  return hold.length < 4 && POSITIONS.filter((at) => hold.includes(at)).length === hold.length;
}

export function heldFaces(roll: Roll, hold: Hold): Face[] {
  return roll.filter((_, at) => hold.includes(at));
}

export function latestRoll(turn: Pick<Turn, "throws">): Roll {
  return turn.throws.at(-1) as Roll;
}

export function turnScore(turn: Pick<Turn, "throws">): number {
  return scoreRoll(latestRoll(turn)).score;
}

export function throwsLeft(turn: Turn): number {
  return MAX_THROWS - turn.throws.length;
}

export function startTurn(dealer: Dealer): Turn {
  return { throws: [[dealer(), dealer(), dealer(), dealer()]], holds: [], finished: false };
}

/** Throws the dice that are not held, left to right. The fourth throw banks itself. */
export function throwAgain(turn: Turn, hold: Hold, dealer: Dealer): Turn {
  if (turn.finished) throw new RangeError("The turn is finished.");
  if (!isLegalHold(hold)) throw new RangeError(`Cannot hold positions ${hold}.`);
  const before = latestRoll(turn);
  const die = (at: 0 | 1 | 2 | 3): Face => (hold.includes(at) ? before[at] : dealer());
  const throws = [...turn.throws, [die(0), die(1), die(2), die(3)] as const];
  return { ...turn, throws, holds: [...turn.holds, hold], finished: throws.length === MAX_THROWS };
}

export function bank(turn: Turn): Turn {
  return { ...turn, finished: true };
}

/** The turn that these holds make of a stream. */
export function replay(dealer: Dealer, holds: readonly Hold[]): Turn {
  return holds.reduce<Turn>((turn, hold) => throwAgain(turn, hold, dealer), startTurn(dealer));
}

/** The least and the most that a turn can score. */
export const SCORE_RANGE = [11, 49] as const;
