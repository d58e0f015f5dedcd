import { accuracyAt } from "../../../lib/accuracy";
import { MEAN_COST } from "../play/computer/figures";
import type { Rung } from "../play/computer/ladder";
import type { QuickDrop } from "../review/quick";
import type { MistakeKind } from "../review/reasons/kinds";
import { type GameRecord, gameAt } from "../review/record";
import { type BySeat, type ColumnIndex, makePosition, positionOf, type Seat } from "../rules";

/** An inaccuracy or a blunder. */
export interface MistakenDrop {
  /** As `makePosition` writes it. */
  readonly position: string;
  readonly played: ColumnIndex;
  readonly cost: number;
  readonly kind: MistakeKind;
}

/** How one side played a game. Costs are in points of win chance. */
export interface Judged {
  /** The drops that had more than one column to choose from. */
  readonly choices: number;
  readonly cost: number;
  readonly mistakes: readonly MistakenDrop[];
}

export function bySide(record: GameRecord, drops: readonly QuickDrop[]): BySeat<Judged> {
  function side(seat: Seat): Judged {
    const chosen = drops.filter((drop) => drop.seat === seat && drop.choice);
    const mistakes = record.moves.flatMap(({ die, column }, at) => {
      const drop = drops[at];
      if (drop?.seat !== seat || !drop.kind) return [];
      const position = makePosition(positionOf(gameAt(record, at), die));
      return { position, played: column, cost: 100 * drop.cost, kind: drop.kind };
    });
    const cost = chosen.reduce((sum, drop) => sum + 100 * drop.cost, 0);
    return { choices: chosen.length, cost, mistakes };
  }
  return [side(0), side(1)];
}

/** The mean cost of a drop that had a choice, over these games. */
export function meanCostOf(games: readonly Judged[]): number {
  const total = (part: "cost" | "choices") => games.reduce((sum, game) => sum + game[part], 0);
  return total("cost") / Math.max(1, total("choices"));
}

/** In points of win chance. It spreads the opponents from 43% to 98%. */
const HALF_ACCURATE = 2.8;

export function accuracyAtCost(meanCost: number): number {
  return accuracyAt(meanCost, HALF_ACCURATE);
}

export function accuracyOf(games: readonly Judged[]): number {
  return accuracyAtCost(meanCostOf(games));
}

/** The accuracy with which an opponent plays. */
export function markOf(rung: Rung): number {
  return accuracyAtCost(MEAN_COST[rung]);
}
