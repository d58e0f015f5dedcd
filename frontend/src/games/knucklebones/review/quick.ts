import { type ColumnIndex, positionOf, type Seat } from "../rules";
import type { MistakeKind } from "./reasons/kinds";
import { reasonFor } from "./reasons/reason";
import { type GameRecord, gameAt } from "./record";
import type { Review } from "./review";
import { isMistake } from "./verdicts";

/** What statistics need to know of a drop. */
export interface QuickDrop {
  readonly seat: Seat;
  /** Whether more than one column had room. */
  readonly choice: boolean;
  readonly best: ColumnIndex;
  /** The win chance given away, from 0 to 1. */
  readonly cost: number;
  /** Set for an inaccuracy or a blunder. */
  readonly kind: MistakeKind | null;
}

export function quickDrops(record: GameRecord, { drops }: Review): QuickDrop[] {
  return drops.map((drop, at) => {
    const { seat, move, chances, best, cost } = drop;
    const kind = isMistake(drop)
      ? reasonFor(positionOf(gameAt(record, at), move.die), best, move.column).kind
      : null;
    return {
      seat,
      choice: chances.filter((chance) => chance !== null).length > 1,
      best,
      cost,
      kind,
    };
  });
}
