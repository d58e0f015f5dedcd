import { isOver } from "../../../net/match/match";
import type { Match } from "../../../net/types";
import type { BestOf, Move, Seat } from "../rules";
import { makeMove } from "../rules/moves";
import type { PlayedGame } from "../saves/games";
import { recordSeries } from "../saves/partialMatches";

/** A match that has no winner counts only if two people played in it, and a party's if the player did. */
export function recordMatch(match: Match): void {
  const { table, status, seats } = match;
  if (!table || match.same_player) return;
  if (status === "expired" && table.drops.length < 2) return;
  const seat = match.you as Seat;
  if (match.party && table.drops.length <= seat) return;
  recordSeries(match.id, {
    opponent: "online",
    name: seats[1 - seat]?.nickname ?? undefined,
    ...(seats[1 - seat]?.computer && { computer: true }),
    ...(match.party && { party: true }),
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
