import { starsAt } from "../../../features/progress/level/level";
import { leader } from "../rules";
import { accuracyOf, type Judged } from "./judged";
import { judgementOf } from "./judging";
import { outlineOfSeries, type PastGame, type PastSeries } from "./series";

export const MAX_STARS = 3;

export function earnsStars(series: PastSeries): boolean {
  return series.onLadder && !series.hinted?.length && leader(outlineOfSeries(series).points) === 0;
}

/** The stars of a match that earns any. The first needs no judging. */
export function starsOf(games: readonly PastGame[]): number {
  if (!games.every((game) => judgementOf(game))) return 1;
  return starsAt(accuracyOf(games.map((game) => judgementOf(game) as Judged)));
}
