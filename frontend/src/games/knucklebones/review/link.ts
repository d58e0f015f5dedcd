import type { Rung } from "../play/computer/ladder";
import {
  type BySeat,
  type Game,
  makePosition,
  otherSeat,
  type Position,
  type Seat,
} from "../rules";

/** Who sat opposite: one of the six, a second player at the same device, or the queue's computer. */
export type Rival = Rung | "local" | "computer";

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

export interface Naming {
  readonly names: BySeat<string>;
  /** The reader sat in neither seat, so the review never says "you". */
  readonly onlooker?: boolean;
}

/** Names the near and far players. They go first, since a chat may cut or punctuate a link's end. */
export function withNames(link: string, { names, onlooker }: Partial<Naming>): string {
  const [near, far] = names ?? ["", ""];
  const fields = Object.entries({ near, far, view: onlooker ? "onlooker" : "" });
  const written = String(new URLSearchParams(fields.filter(([, value]) => value)));
  return written ? link.replace("#", () => `#${written}&`) : link;
}

/** The review of a game between people, from a seat's side. `names` are by seat. */
export function namedReviewLink(
  game: Pick<Game, "first" | "moves">,
  seat: Seat,
  { names, onlooker }: Naming,
): string {
  const seen = [names[seat], names[otherSeat(seat)]] as const;
  return withNames(reviewLink(game, seat), { names: seen, onlooker });
}
