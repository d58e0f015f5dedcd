import { bestAverage } from "../oracle/values";
import { type Roll, scoreRoll, type Turn } from "../rules";
import { type Decision, judgeTurn, type Verdict } from "./verdicts";

/** Points as a whole number of hundredths, which is how they are shown. */
export type Hundredths = number;

/** One throw's line of the ledger: `before + luck − mistake = after`. */
export interface LedgerLine {
  readonly roll: Roll;
  /** The fourth throw leaves nothing to decide. */
  readonly decision: Decision | undefined;
  readonly before: Hundredths;
  readonly luck: Hundredths;
  readonly mistake: Hundredths;
  readonly after: Hundredths;
}

/** `score = par + luck − mistakes`, to the last digit shown. */
export interface Ledger {
  readonly entries: readonly LedgerLine[];
  readonly score: Hundredths;
  readonly par: Hundredths;
  readonly luck: Hundredths;
  readonly mistakes: Hundredths;
}

export function hundredths(points: number): Hundredths {
  return Math.round(points * 100);
}

/**
 * Follows a finished turn's expected score from par to the bank. Each expectation is rounded
 * once, and luck and mistakes are the steps between them, so no rounding is left over.
 */
export function ledgerOf(turn: Pick<Turn, "throws" | "holds">): Ledger {
  const decisions = judgeTurn(turn);
  const par = hundredths(bestAverage());
  let after = par;
  const entries = turn.throws.map((roll, n) => {
    const decision = decisions[n];
    const before = after;
    const onOffer = hundredths(decision?.best.expected ?? scoreRoll(roll).score);
    after = decision ? hundredths(decision.played.expected) : onOffer;
    return { roll, decision, before, luck: onOffer - before, mistake: onOffer - after, after };
  });
  const total = (part: "luck" | "mistake") => entries.reduce((sum, entry) => sum + entry[part], 0);
  return { entries, score: after, par, luck: total("luck"), mistakes: total("mistake") };
}

export function verdictsOf({ entries }: Ledger): Verdict[] {
  return entries.flatMap(({ decision }) => decision?.verdict ?? []);
}
