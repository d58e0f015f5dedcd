import { FACES, type Face } from "../../../lib/dice";
import { type Hold, heldFaces, MAX_THROWS, POSITIONS, type Roll, scoreRoll } from "../rules";

/** What a player can do after a throw: hold these positions and roll the rest, or bank. */
export type Choice = Hold | "bank";

export interface Advice {
  readonly choice: Choice;
  /** The final score on average, with best play from there on. */
  readonly expected: number;
}

/**
 * A turn throws at most 16 dice, so every average is a whole number of these parts of a point.
 * Counting in parts keeps the sums exact, and choices that are equally good compare equal.
 */
export const PARTS = 6 ** 16;

/** Every legal hold, with those that keep the most dice first. */
export const HOLDS: Hold[] = Array.from({ length: 15 }, (_, bits) =>
  POSITIONS.filter((at) => bits & (1 << at)),
).sort((a, b) => b.length - a.length);

const known = new Map<number, number>();

/** What a throw is worth in parts, once these dice are down. The rest fall one by one. */
function worthOfThrow(down: readonly Face[], throwsAfter: number): number {
  // Three bits count the dice of each face, so their order does not matter.
  const key = down.reduce((bits, face) => bits + (1 << (3 * face)), throwsAfter << 21);
  let worth = known.get(key);
  if (worth === undefined) {
    worth =
      down.length === POSITIONS.length
        ? worthOfRoll(down as Roll, throwsAfter)
        : FACES.reduce((sum, face) => sum + worthOfThrow([...down, face], throwsAfter), 0) / 6;
    known.set(key, worth);
  }
  return worth;
}

function worthOfRoll(roll: Roll, throwsLeft: number): number {
  return Math.max(...choices(throwsLeft).map((choice) => worthOfChoice(roll, throwsLeft, choice)));
}

function worthOfChoice(roll: Roll, throwsLeft: number, choice: Choice): number {
  if (choice === "bank") return scoreRoll(roll).score * PARTS;
  return worthOfThrow(heldFaces(roll, choice), throwsLeft - 1);
}

function choices(throwsLeft: number): Choice[] {
  return throwsLeft > 0 ? ["bank", ...HOLDS] : ["bank"];
}

/** The average score of best play, in a turn of this many throws. */
export function bestAverage(throws: number = MAX_THROWS): number {
  return worthOfThrow([], throws - 1) / PARTS;
}

/** The final score on average, after this choice and with best play from there on. */
export function expectedScore(roll: Roll, throwsLeft: number, choice: Choice): number {
  return worthOfChoice(roll, throwsLeft, choice) / PARTS;
}

/** The points that a choice gives away on average: exactly 0 for a best one. */
export function costOfChoice(roll: Roll, throwsLeft: number, choice: Choice): number {
  return (worthOfThrow(roll, throwsLeft) - worthOfChoice(roll, throwsLeft, choice)) / PARTS;
}

/**
 * Every choice, best first, counting holds of the same faces once. Of two that are equally good,
 * the one that throws fewer dice comes first.
 */
export function rankChoices(roll: Roll, throwsLeft: number): Advice[] {
  return choices(throwsLeft)
    .filter((choice, n, all) => all.findIndex((other) => isSameChoice(roll, choice, other)) === n)
    .map((choice) => ({ choice, expected: expectedScore(roll, throwsLeft, choice) }))
    .sort((a, b) => b.expected - a.expected);
}

export function bestChoice(roll: Roll, throwsLeft: number): Advice {
  return rankChoices(roll, throwsLeft)[0] as Advice;
}

export function isSameChoice(roll: Roll, one: Choice, other: Choice): boolean {
  if (one === "bank" || other === "bank") return one === other;
  return String(heldFaces(roll, one).sort()) === String(heldFaces(roll, other).sort());
}
