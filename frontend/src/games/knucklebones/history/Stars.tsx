import { useMemo } from "preact/hooks";
import { wholePercent } from "../../../lib/accuracy";
import words from "../../../text/en/level";
import type { Rung } from "../play/computer/ladder";
import { leader } from "../rules";
import { accuracyOf, type Judged, markOf } from "./accuracy";
import { judgementOf, useJudging } from "./judging";
import { gamesOf, type PastGame, type PastSeries, summaryOf, usePastSeries } from "./series";
import "./Stars.css";

export const MAX_STARS = 3;

export function earnsStars(series: PastSeries): boolean {
  return series.onLadder && !series.hinted?.length && leader(summaryOf(series).points) === 0;
}

/** The stars of a match that earns any. The first needs no judging. */
export function starsOf(games: readonly PastGame[]): number {
  if (!games.every((game) => judgementOf(game))) return 1;
  return starsAt(accuracyOf(games.map((game) => judgementOf(game) as Judged)));
}

/** The accuracy that this many stars take. */
export function markFor(stars: 2 | 3): number {
  return markOf(stars === 2 ? "player" : "expert");
}

/** A ladder match won without hints earns one, and another at each of two marks. */
export function starsAt(accuracy: number): number {
  // As History prints it, so that a match shown at a mark has that mark's star.
  const reaches = (stars: 2 | 3) => wholePercent(accuracy) >= wholePercent(markFor(stars));
  return 1 + Number(reaches(2)) + Number(reaches(3));
}

export const STAR = "M12 2l3 6.6 7 .8-5.2 4.9 1.4 7.2-6.2-3.7-6.2 3.7 1.4-7.2L2 9.4l7-.8z";

export function Stars({ earned }: { earned: number }) {
  return (
    <span class="stars" role="img" aria-label={words.stars(earned, MAX_STARS)}>
      {Array.from({ length: MAX_STARS }, (_, n) => (
        <svg
          key={n}
          class={n < earned ? "earned" : undefined}
          viewBox="0 0 24 24"
          aria-hidden="true"
        >
          <path d={STAR} />
        </svg>
      ))}
    </span>
  );
}

const NO_MORE: PastGame[] = [];

/** The stars of the player's best match on a rung. */
export function RungStars({ rung }: { rung: Rung }) {
  const series = usePastSeries();
  const matches = useMemo(
    () => series.filter((each) => each.opponent === rung && earnsStars(each)).map(gamesOf),
    [series, rung],
  );
  const games = useMemo(() => matches.flat(), [matches]);
  const earned = matches.reduce((most, match) => Math.max(most, starsOf(match)), 0);
  useJudging(earned === MAX_STARS ? NO_MORE : games);
  return <Stars earned={earned} />;
}
