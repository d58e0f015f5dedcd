import { useMemo } from "preact/hooks";
import { LADDER, type Rung } from "../play/computer/ladder";
import { type Judging, judgementOf, useJudging } from "./judging";
import { earnsStars, MAX_STARS, starsOf } from "./Stars";
import { gamesOf, usePastSeries } from "./series";

export interface StarredMatch {
  readonly id: string;
  readonly rung: Rung;
  readonly stars: number;
}

/** Only the best match on each rung counts. */
export function countStars(matches: readonly StarredMatch[]) {
  const byRung = Object.fromEntries(LADDER.map((rung) => [rung, 0])) as Record<Rung, number>;
  for (const { rung, stars } of matches) byRung[rung] = Math.max(byRung[rung], stars);
  return { byRung, total: LADDER.reduce((sum, rung) => sum + byRung[rung], 0) };
}

export interface StarCount extends ReturnType<typeof countStars>, Omit<Judging, "ready"> {
  /** Until then some matches are not judged, and the count may rise. */
  readonly settled: boolean;
  totalWithout(match: string): number;
}

/** The player's stars on the whole ladder. */
export function useStarCount(): StarCount {
  const series = usePastSeries();
  const wins = useMemo(
    () =>
      series
        .filter(earnsStars)
        .map((each) => ({ id: each.id, rung: each.opponent as Rung, games: gamesOf(each) })),
    [series],
  );
  const matches = wins.map((win) => ({ ...win, stars: starsOf(win.games) }));
  const count = countStars(matches);

  // Two matches with every star settle a rung, whichever one of them is left out.
  const open = LADDER.filter(
    (rung) => matches.filter((each) => each.rung === rung && each.stars === MAX_STARS).length < 2,
  );
  const games = useMemo(
    () => wins.filter(({ rung }) => open.includes(rung)).flatMap((win) => win.games),
    [wins, open.join()],
  );
  const { failed, retry } = useJudging(games);
  return {
    ...count,
    failed,
    retry,
    settled: games.every((game) => judgementOf(game)),
    totalWithout: (match) => countStars(matches.filter(({ id }) => id !== match)).total,
  };
}
