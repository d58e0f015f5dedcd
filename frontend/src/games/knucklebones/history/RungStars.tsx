import { useMemo } from "preact/hooks";
import type { Rung } from "../play/computer/ladder";
import { earnsStars, MAX_STARS, starsOf } from "./awards";
import { useJudging } from "./judging";
import { Stars } from "./Stars";
import { gamesOf, type PastGame, usePastSeries } from "./series";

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
