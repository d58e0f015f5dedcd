import { bestColumns } from "../oracle/choice";
import type { ColumnValues } from "../oracle/search";
import {
  type BySeat,
  COLUMNS,
  type ColumnIndex,
  DICE_LIMIT,
  type Game,
  leader,
  type Move,
  type Position,
  play,
  positionOf,
  type Seat,
  scores,
  toMove,
} from "../rules";
import { type GameRecord, gameAt } from "./record";
import { isMistake, type Verdict, verdictOf } from "./verdicts";

/** One drop, judged. Chances run from 0 to 1, and are the mover's. */
export interface Judgement {
  readonly seat: Seat;
  readonly move: Move;
  readonly chances: ColumnValues;
  /** The column played, if none was better. */
  readonly best: ColumnIndex;
  /** What the roll did to the chance, supposing the best drop. */
  readonly luck: number;
  /** What the drop then gave away. */
  readonly cost: number;
  /** The chance that it left. */
  readonly chance: number;
  readonly verdict: Verdict;
}

/** From seat 0's side: `result = start + luck - costs[0] + costs[1]`. */
export interface Review {
  readonly drops: readonly Judgement[];
  /** Even, unless the game began from a set position. */
  readonly start: number;
  /** All that the dice did, the choice of who rolled first included. */
  readonly luck: number;
  readonly costs: BySeat<number>;
  /** 1 for a win, a half for a draw, 0 for a loss; the chance left, if the game stopped early. */
  readonly result: number;
}

/** Gives the mover's chances. It is told how many drops follow, to spread its effort. */
export type Judge = (position: Position, dropsLeft: number) => ColumnValues;

const EVEN = 0.5;

/** Turns a seat's chance into seat 0's, or back. */
export function seenBy(seat: Seat, chance: number): number {
  return seat === 0 ? chance : 1 - chance;
}

/** Every change in the win chance is made by a roll or by a drop, so the two add up exactly. */
export function review(record: GameRecord, judge: Judge): Review {
  const { first, moves } = record;
  const given = record.start && judge(record.start, moves.length - 1).map((value) => value ?? 0);
  const start = given ? seenBy(first, Math.max(...given)) : EVEN;
  let game = gameAt(record, 0);
  let result = start;
  const drops = moves.map((move, index): Judgement => {
    const seat = toMove(game);
    const estimates = judge(positionOf(game, move.die), moves.length - index - 1);
    const chances = index === DICE_LIMIT - 1 ? lastDrop(game, move, estimates) : estimates;
    const tied = bestColumns(chances);
    const best = tied.includes(move.column) ? move.column : (tied[0] as ColumnIndex);
    const chance = chances[move.column] as number;
    const cost = (chances[best] as number) - chance;
    const luck = chance + cost - seenBy(seat, result);
    game = play(game, move);
    result = seenBy(seat, chance);
    return { seat, move, chances, best, luck, cost, chance, verdict: verdictOf(cost) };
  });
  const total = (seat: Seat, part: "luck" | "cost") =>
    drops.reduce((sum, drop) => sum + (drop.seat === seat ? drop[part] : 0), 0);
  return {
    drops,
    start,
    luck: total(0, "luck") - total(1, "luck"),
    costs: [total(0, "cost"), total(1, "cost")],
    result,
  };
}

/** The judge knows nothing of the limit on dice, so the drop that reaches it is simply scored. */
function lastDrop(game: Game, { die }: Move, estimates: ColumnValues): ColumnValues {
  const [a = null, b = null, c = null] = COLUMNS.map((column) => {
    if (estimates[column] === null) return null;
    const winner = leader(scores(play(game, { die, column })));
    return winner === null ? EVEN : Number(winner === toMove(game));
  });
  return [a, b, c];
}

/** The split in thousandths, as it is shown. Luck takes up the rounding, so that it still adds up. */
export function roundedSplit(found: Review) {
  const round = (share: number) => Math.round(1000 * share);
  const [start, end] = [round(found.start), round(found.result)];
  const [mine, theirs] = [round(found.costs[0]), round(found.costs[1])];
  return { start, luck: end - start + mine - theirs, mine, theirs, end };
}

/** A side's dearest mistake: the step that shows it, and its cost in points of win chance. */
export interface Dearest {
  readonly step: number;
  readonly cost: number;
}

export function dearestMistake({ drops }: Review, seat: Seat): Dearest | undefined {
  return drops
    .flatMap((drop, step) =>
      drop.seat === seat && isMistake(drop) ? { step, cost: 100 * drop.cost } : [],
    )
    .sort((a, b) => b.cost - a.cost)[0];
}
