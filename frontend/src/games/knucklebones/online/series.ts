import { type Dealer, deal, type Face } from "../../../lib/dice";
import { isAgainstComputer } from "../../../net/match/match";
import { nameOf, sidesOf } from "../../../net/match/standing";
import type { Match } from "../../../net/types";
import { namedReviewLink, reviewLink, withNames } from "../review/link";
import {
  type BestOf,
  type ColumnIndex,
  type Game,
  replaySeries,
  type Seat,
  type Series,
} from "../rules";

/** The match's games, replayed from its dice and drops. */
export function seriesOf({ best_of, table }: Match): Series {
  const [dice, drops] = [table?.dice ?? [], table?.drops ?? []];
  return replaySeries(best_of as BestOf, dice as Face[], drops as ColumnIndex[]);
}

/** The link to a game's review, from the viewer's side and with the players' names. */
export function reviewOf(match: Match, game: Game): string {
  const [near] = sidesOf(match);
  const onlooker = match.you === null;
  if (isAgainstComputer(match)) {
    // The review names the computer itself, in its reader's language.
    const names = [nameOf(match, near), ""] as const;
    return withNames(reviewLink(game, near, "computer"), { names, onlooker });
  }
  return namedReviewLink(game, near, { names: [nameOf(match, 0), nameOf(match, 1)], onlooker });
}

/** The match as it stood one drop ago, if that drop was the computer's. Its matches are one game. */
export function beforeComputersDrop(match: Match): Match | null {
  const { table, seats } = match;
  const last = (table?.drops.length ?? 0) - 1;
  if (!table || !seats[last % 2]?.computer) return null;
  const [dice, drops] = [table.dice.slice(0, last), table.drops.slice(0, last)];
  return {
    ...match,
    status: "playing",
    winner: null,
    seats: seats.map((seat) => ({ ...seat, to_move: seat.computer })),
    table: { ...table, dice, drops, die: table.dice[last] ?? null },
  };
}

export function fitsStream({ table }: Match, stream: () => Dealer): boolean {
  const dealt = [...(table?.dice ?? []), ...(table?.die ? [table.die] : [])];
  return String(deal(stream(), dealt.length)) === String(dealt);
}

/**
 * The finished game that a viewer has yet to leave, if any. Dropping a die in the next game leaves
 * it, so nothing need be stored for its last drop to greet a player who was away. Onlookers are
 * carried along once both players have left.
 */
export function lingeringGame({ finished, current }: Series, viewer: Seat | null): Game | null {
  const dropsToLeave = current?.first === viewer ? 1 : 2;
  return current && current.moves.length >= dropsToLeave ? null : (finished.at(-1) ?? null);
}
