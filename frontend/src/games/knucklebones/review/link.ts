import type { Rung } from "../play/computer/ladder";
import type { Game, Position, Seat } from "../rules";
import { makePosition } from "../rules";

/** Who sat opposite: a computer, or a second player at the same device. Unsaid for anyone else. */
export type Rival = Rung | "local";

/** One letter for each drop: `a` is a 1 in column 1, `b` a 1 in column 2, and `r` a 6 in column 3. */
export const DROP_LETTERS = "abcdefghijklmnopqr";

const written = (position: Position) => makePosition(position).replaceAll(" ", "_");

/**
 * The review of a game, finished or given up, from a seat's side. The server never sees it.
 * `start` is the position that the game's first mover was given, if the trays did not begin empty.
 */
export function reviewLink(
  game: Pick<Game, "first" | "moves">,
  seat: Seat,
  rival?: Rival,
  start?: Position,
): string {
  const drops = game.moves.map(({ die, column }) => DROP_LETTERS[(die - 1) * 3 + column]).join("");
  const side = game.first === seat ? 1 : 2;
  const extras = (rival ? `&rival=${rival}` : "") + (start ? `&from=${written(start)}` : "");
  return `/knucklebones/review#drops=${drops}&side=${side}${extras}`;
}

export function analysisLink(position: Position): string {
  return `/knucklebones/analysis#${written(position)}`;
}
