import { useStore } from "../../../lib/store";
import { BEST_OF } from "../play/computer/ladder";
import type { Seat } from "../rules";
import { type GameSummary, type SeriesSummary, summarize } from "../rules/summary";
import { type PlayedGame, type PlayedGames, playedGames } from "../saves/games";
import { type LadderResult, type LadderResults, ladderResults } from "../saves/ladderResults";
import { isReplaced } from "../saves/partialMatches";

/** A finished Knucklebones game or match, on the ladder or off it. */
export interface PastSeries extends PlayedGame {
  readonly id: string;
  readonly onLadder: boolean;
}

export interface PastGame extends GameSummary {
  /** The player's seat. */
  readonly seat: Seat;
  readonly hinted: boolean;
  readonly at: number;
}

/** Newest first. */
export function pastSeries(ladder: LadderResults, others: PlayedGames): PastSeries[] {
  const rungs = Object.keys(ladder).map((id): PastSeries => {
    const { opponent, at, first, moves, hinted, ends } = ladder[id] as LadderResult;
    const bestOf = BEST_OF;
    return { id, opponent, at, first, moves, hinted, ends, bestOf, seat: 0, onLadder: true };
  });
  const rest = Object.entries(others)
    .filter(([id]) => !isReplaced(id, others, ladder))
    .map(([id, played]) => ({ ...played, id, onLadder: false }));
  return [...rungs, ...rest].sort((a, b) => b.at - a.at);
}

/** Shared, since the level and each rung's stars all ask for the same list. */
let latest: { ladder: LadderResults; others: PlayedGames; series: PastSeries[] } | undefined;

export function usePastSeries(): readonly PastSeries[] {
  const [ladder, others] = [useStore(ladderResults), useStore(playedGames)];
  if (latest?.ladder !== ladder || latest.others !== others) {
    latest = { ladder, others, series: pastSeries(ladder, others) };
  }
  return latest.series;
}

/** Saved series are checked as they are read, so their moves can always be played. */
export function summaryOf({ bestOf, first, moves }: PastSeries): SeriesSummary {
  return summarize(bestOf, first, moves) as SeriesSummary;
}

/** In the order played. */
export function gamesOf(series: PastSeries): PastGame[] {
  const { seat, at, ends = [], hinted = [] } = series;
  const { games } = summaryOf(series);
  return games.map((game, n) => ({ seat, at: ends[n] ?? at, hinted: hinted.includes(n), ...game }));
}

/** Newest first. With two at one device, nothing says which side was the player's. */
export function ownGames(
  series: readonly PastSeries[],
  wanted: (game: PastGame) => boolean = () => true,
  limit = Infinity,
): PastGame[] {
  const games: PastGame[] = [];
  for (const each of series) {
    if (games.length >= limit) break;
    if (each.opponent !== "local") games.push(...gamesOf(each).filter(wanted).reverse());
  }
  return games.slice(0, limit);
}
