import type { Verdict } from "./judge";
import { hundredths, type Ledger } from "./ledger";

const NOTABLE_LUCK = hundredths(2);

export function verdictsOf({ entries }: Ledger): Verdict[] {
  return entries.flatMap(({ decision }) => decision?.verdict ?? []);
}

/** How good the holds were, by the worst of them. The dice play no part in it. */
export function gradePlay(ledger: Ledger): "flawless" | "sound" | "loose" | "costly" {
  const verdicts = verdictsOf(ledger);
  if (verdicts.includes("blunder")) return "costly";
  if (verdicts.includes("inaccuracy")) return "loose";
  return verdicts.includes("good") ? "sound" : "flawless";
}

export function gradeDice({ luck }: Ledger): "lucky" | "even" | "unlucky" {
  if (Math.abs(luck) < NOTABLE_LUCK) return "even";
  return luck < 0 ? "unlucky" : "lucky";
}
