// Kept out of `link.ts`, which /knucklebones loads before the first move.
import { type BySeat, type Game, otherSeat, type Seat } from "../rules";
import { reviewLink } from "./link";

export interface Naming {
  readonly names: BySeat<string>;
  /** The reader sat in neither seat, so the review never says "you". */
  readonly onlooker?: boolean;
}

/** Names the near and far players. They go first, since a chat may cut or punctuate a link's end. */
export function withNames(link: string, { names: [near, far], onlooker }: Naming): string {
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
