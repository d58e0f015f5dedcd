import { drop } from "./dropAndKnockOut";
import type { Position } from "./position";
import { type ColumnIndex, EMPTY_TRAY, type Face, isFull, type Tray, trayScore } from "./tray";

export type Seat = 0 | 1;
export type BySeat<T> = readonly [T, T];

export interface Move {
  readonly die: Face;
  readonly column: ColumnIndex;
}

export interface Game {
  readonly first: Seat;
  readonly trays: BySeat<Tray>;
  readonly moves: readonly Move[];
}

export const SEATS: readonly Seat[] = [0, 1];
/** Knock-outs could go on for ever, so a game also ends with this die. */
export const DICE_LIMIT = 200;

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

export function newGame(first: Seat): Game {
  return { first, trays: [EMPTY_TRAY, EMPTY_TRAY], moves: [] };
}

export function toMove(game: Game): Seat {
  return game.moves.length % 2 === 0 ? game.first : otherSeat(game.first);
}

export function isOver(game: Game): boolean {
  return game.trays.some(isFull) || game.moves.length >= DICE_LIMIT;
}

export function positionOf(game: Game, die: Face): Position {
  const seat = toMove(game);
  return { mine: game.trays[seat], theirs: game.trays[otherSeat(seat)], die };
}

/** Throws a RangeError if the game is over or the column is full. */
export function play(game: Game, move: Move): Game {
  if (isOver(game)) throw new RangeError("The game is over.");
  const { mine, theirs } = drop(positionOf(game, move.die), move.column);
  return {
    first: game.first,
    trays: toMove(game) === 0 ? [mine, theirs] : [theirs, mine],
    moves: [...game.moves, move],
  };
}

export function replayGame(first: Seat, moves: readonly Move[]): Game {
  return moves.reduce(play, newGame(first));
}

export function scores(game: Game): BySeat<number> {
  return [trayScore(game.trays[0]), trayScore(game.trays[1])];
}

/** The seat with the higher figure, or null when they are level. */
export function leader(figures: BySeat<number>): Seat | null {
  if (figures[0] === figures[1]) return null;
  return figures[0] > figures[1] ? 0 : 1;
}

/** A game in which seat 0 is to move from these trays. */
export function gameFrom({ mine, theirs }: Omit<Position, "die">): Game {
  return { first: 0, trays: [mine, theirs], moves: [] };
}
