import type { Face } from "../../../lib/dice";
import { withoutTrailingPunctuation } from "../../../lib/links";
import { isLegalHold, MAX_THROWS, POSITIONS, type Roll, type Turn } from "../rules";
import { keepsHeldDice } from "../rules/checks";

export type LinkFault = "unreadable" | "tooLong" | "cutShort" | "allHeld" | "heldDieChanged";

const THROW = /^([1-6]h?){4}$/;

/** The finished turn in the fragment of a `reviewLink`, or why there is none. */
export function parseReview(fragment: string): Turn | LinkFault {
  const written = withoutTrailingPunctuation(fragment)
    .toLowerCase()
    .replace(/^#/, "")
    .split("-", MAX_THROWS + 1);
  if (!written.every((text) => THROW.test(text))) return "unreadable";
  if (written.length > MAX_THROWS) return "tooLong";

  const dice = written.map((text) => text.match(/\dh?/g) as string[]);
  const throws = dice.map((row) => row.map((die) => Number(die[0]) as Face) as unknown as Roll);
  const holds = dice.map((row) => POSITIONS.filter((at) => row[at]?.endsWith("h")));
  if (holds.pop()?.length) return "cutShort";
  if (!holds.every(isLegalHold)) return "allHeld";
  return keepsHeldDice({ throws, holds }) ? { throws, holds, finished: true } : "heldDieChanged";
}
