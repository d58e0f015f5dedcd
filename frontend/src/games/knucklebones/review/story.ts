import type { Seat } from "../rules";
import { isMistake, type Review } from "./review";

/** What one side's drops cost, in points of win chance. */
export interface Story {
  readonly cost: number;
  /** Its dearest mistake, if it made any: the step that shows it, and its cost. */
  readonly dearest?: { readonly step: number; readonly cost: number };
}

export function storyOf({ drops, costs }: Review, seat: Seat): Story {
  const [dearest] = drops
    .flatMap((drop, step) =>
      drop.seat === seat && isMistake(drop) ? { step, cost: 100 * drop.cost } : [],
    )
    .sort((a, b) => b.cost - a.cost);
  return { cost: 100 * costs[seat], dearest };
}
