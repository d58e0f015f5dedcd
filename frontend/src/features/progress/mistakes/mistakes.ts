import type { PastTurn } from "../../../games/four-throws/history/turns";
import type { Choice } from "../../../games/four-throws/oracle/values";
import { judgeTurn } from "../../../games/four-throws/review/verdicts";
import { latestRoll, type Turn, throwsLeft } from "../../../games/four-throws/rules";
import type { MistakenDrop } from "../../../games/knucklebones/history/accuracy";
import { pick, type Random } from "../../../games/knucklebones/play/computer/random";
import {
  COLUMNS,
  type ColumnIndex,
  type Position,
  type Tray,
} from "../../../games/knucklebones/rules";
import { parsePosition } from "../../../games/knucklebones/rules/notation";
import type { Day } from "../../../lib/days";
import { isDaily } from "../../../lib/streak";

/** Of each kind. Older games show what the player no longer does, and would bury what they do. */
export const GAMES_SEARCHED = 200;

/** An inaccuracy or a blunder. */
export interface Mistake {
  /** Names the position, whatever the order of its columns or dice. */
  readonly id: string;
  /** When it was made. */
  readonly at: number;
  readonly cost: number;
}

export interface DropMistake extends Mistake {
  readonly position: Position;
  readonly played: ColumnIndex;
}

export interface HoldMistake extends Mistake {
  /** Up to the throw in question, and no further. */
  readonly turn: Turn;
  readonly played: Choice;
}

export function dropMistakes(drops: readonly MistakenDrop[], at: number): DropMistake[] {
  return drops.flatMap(({ played, cost, ...drop }) => {
    const parsed = parsePosition(drop.position);
    if (!parsed.ok) return [];
    const { position } = parsed;
    const dice = (tray: Tray, column: ColumnIndex) => tray[column].toSorted().join("") || "0";
    const lanes = COLUMNS.map((n) => `${dice(position.mine, n)}/${dice(position.theirs, n)}`);
    const id = `knucklebones:${lanes.sort().join("-")} ${position.die}`;
    return { id, at, cost, position, played };
  });
}

/** A daily gives none until its day has closed, since someone here may yet play the same dice. */
export function holdMistakes({ turn: played, at }: PastTurn, firstOpenDay: Day): HoldMistake[] {
  if (isDaily(played) && played.day >= firstOpenDay) return [];
  return judgeTurn(played).flatMap(({ cost, verdict, played: { choice } }, n) => {
    if (verdict === "best" || verdict === "good") return [];
    const { throws, holds } = played;
    const turn = { throws: throws.slice(0, n + 1), holds: holds.slice(0, n), finished: false };
    const id = `four-throws:${latestRoll(turn).toSorted().join("")} ${throwsLeft(turn)}`;
    return { id, at, cost, turn, played: choice };
  });
}

/** Every order of the columns but the one that was played. */
const ORDERS: readonly (readonly [ColumnIndex, ColumnIndex, ColumnIndex])[] = [
  [0, 2, 1],
  [1, 0, 2],
  [1, 2, 0],
  [2, 0, 1],
  [2, 1, 0],
];

/** The same position with its columns moved, so that remembering "column 2" is no help. */
export function shuffled(mistake: DropMistake, random: Random): DropMistake {
  const order = pick(ORDERS, random);
  const moved = (tray: Tray): Tray => [tray[order[0]], tray[order[1]], tray[order[2]]];
  const { mine, theirs, die } = mistake.position;
  return {
    ...mistake,
    position: { mine: moved(mine), theirs: moved(theirs), die },
    played: order.indexOf(mistake.played) as ColumnIndex,
  };
}
