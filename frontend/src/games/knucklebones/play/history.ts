import {
  type DropEffect,
  dropEffect,
  type Game,
  type Move,
  newGame,
  type Position,
  play,
  positionOf,
  type Seat,
  toMove,
} from "../rules";
import { gameFrom } from "./slot";

export interface PastDrop extends Move, DropEffect {
  readonly seat: Seat;
}

/** What each drop of a game did, from the first to the latest. */
export function historyOf({ first, moves }: Game, start?: Position): PastDrop[] {
  let game = start ? gameFrom(start) : newGame(first);
  return moves.map((move) => {
    const effect = dropEffect(positionOf(game, move.die), move.column);
    const seat = toMove(game);
    game = play(game, move);
    return { ...move, ...effect, seat };
  });
}
