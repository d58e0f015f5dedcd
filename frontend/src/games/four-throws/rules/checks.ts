// What must be true of a turn that comes from elsewhere: a link, a file or the server.

import type { Dealer } from "../../../lib/dice";
import { isLegalHold, MAX_THROWS, replay, type Turn } from "./index";

type Moves = Pick<Turn, "throws" | "holds">;

export function keepsHeldDice({ throws, holds }: Moves): boolean {
  return holds.every((hold, n) => hold.every((at) => throws[n]?.[at] === throws[n + 1]?.[at]));
}

/** Whether a turn's dice are the ones that its holds draw from this dealer. */
export function isDealtBy(dealer: Dealer, { throws, holds }: Moves): boolean {
  if (holds.length >= MAX_THROWS || !holds.every(isLegalHold)) return false;
  return JSON.stringify(replay(dealer, holds).throws) === JSON.stringify(throws);
}
