import { useMemo } from "preact/hooks";
import { formatAccuracy } from "../../../text/accuracy";
import level from "../../../text/en/level";
import { accuracyOf } from "../history/accuracy";
import { judgementOf, useJudging } from "../history/judging";
import { earnsStars, MAX_STARS, markFor, Stars, starsOf } from "../history/Stars";
import { gamesOf } from "../history/series";
import type { SavedSeries } from "../saves/series";
import words from "../text/en/result";
import { BEST_OF, type Rung } from "./computer/ladder";

interface Props {
  earned: number;
  /** Undefined until the match is judged. */
  accuracy?: number;
  failed: boolean;
}

/** The stars of the finished ladder match on the table. */
export function useMatchStars(saved: SavedSeries, opponent: Rung): Props {
  const games = useMemo(() => {
    const match = { ...saved, opponent, at: 0, bestOf: BEST_OF, seat: 0, onLadder: true } as const;
    return earnsStars(match) ? gamesOf(match) : [];
  }, [saved.id]);
  const { failed } = useJudging(games);
  if (games.length === 0) return { earned: 0, failed };
  const judged = games.flatMap((game) => judgementOf(game) ?? []);
  const accuracy = judged.length === games.length ? accuracyOf(judged) : undefined;
  return { earned: starsOf(games), accuracy, failed };
}

/** A won match's stars, and what the next one takes. */
export function MatchStars({ earned, accuracy, failed }: Props) {
  function explain(): string {
    if (earned === 0) return words.stars.hinted;
    if (accuracy === undefined) return failed ? level.notJudged : words.stars.counting;
    const played = formatAccuracy(accuracy);
    if (earned === MAX_STARS) return words.stars.all(played);
    const say = earned === 1 ? words.stars.forSecond : words.stars.forThird;
    return say(played, formatAccuracy(markFor(earned === 1 ? 2 : 3)));
  }
  return (
    <>
      <Stars earned={earned} />
      <p role="status">{explain()}</p>
    </>
  );
}
