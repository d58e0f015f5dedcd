import { type Dealer, deal, type Face } from "../../../lib/dice";
import { isOver } from "../../../net/match/match";
import { nameOf, sidesOf } from "../../../net/match/standing";
import type { Match } from "../../../net/types";
import { namedReviewLink } from "../review/link";
import {
  type BestOf,
  type ColumnIndex,
  type Game,
  type Move,
  replaySeries,
  type Seat,
  type Series,
} from "../rules";
import { makeMove } from "../rules/moves";
import type { PlayedGame } from "../saves/games";
import { recordSeries } from "../saves/parts";

/** The match's games, replayed from its dice and drops. */
export function seriesOf({ best_of, table }: Match): Series {
  const [dice, drops] = [table?.dice ?? [], table?.drops ?? []];
  return replaySeries(best_of as BestOf, dice as Face[], drops as ColumnIndex[]);
}

/** The link to a game's review, from the viewer's side and with the players' names. */
export function reviewOf(match: Match, game: Game): string {
  const names = [nameOf(match, 0), nameOf(match, 1)] as const;
  return namedReviewLink(game, sidesOf(match)[0], { names, onlooker: match.you === null });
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

/** A match that has no winner counts only if two people played in it. */
export function recordMatch(match: Match): void {
  const { table, status, seats } = match;
  if (!table || match.same_player) return;
  if (status === "expired" && table.drops.length < 2) return;
  const seat = match.you as Seat;
  recordSeries(match.id, {
    opponent: "online",
    name: seats[1 - seat]?.nickname ?? undefined,
    at: isOver(match) ? Date.parse(match.finished_at ?? match.expires_at) : Date.now(),
    bestOf: match.best_of as BestOf,
    first: 0,
    seat,
    moves: table.drops
      .map((column, n) => makeMove({ die: table.dice[n], column } as Move))
      .join(""),
    ending: endingOf(match),
  });
}

function endingOf({ status, resigned, timed_out, you }: Match): PlayedGame["ending"] {
  if (status === "expired") return "expired";
  if (typeof timed_out === "number") return timed_out === you ? "timed-out" : "opponent-timed-out";
  if (resigned === null) return undefined;
  return resigned === you ? "resigned" : "opponent-resigned";
}
