import { useMemo } from "preact/hooks";
import { bestInHindsight } from "../../../games/four-throws/oracle/hindsight";
import { reviewLink } from "../../../games/four-throws/review/link";
import { BestLine } from "../../../games/four-throws/review/view/BestLine";
import { turnScore } from "../../../games/four-throws/rules";
import type { Day } from "../../../lib/days";
import { explain } from "../../../net/problems";
import { useGet } from "../../../net/useGet";
import words from "../../../text/en/boards";
import common from "../../../text/en/common";
import { formatNumber } from "../../../text/format";
import { Button } from "../../../ui/Button";
import { Loading } from "../../../ui/State";
import { Tiles } from "../../../ui/Tiles";
import { checkProof, useOwnTurn } from "../fairness/proof";

export const useProof = (day: Day) => useGet("GET /daily/{day}/proof", { path: { day } });

/** The most that a closed day's dice allowed, beside the player's `score` or why they have none. */
export function Hindsight({ day, score }: { day: Day; score?: number }) {
  const { data, problem, retry } = useProof(day);
  const own = useOwnTurn(day);
  const best = useMemo(() => {
    const seed = data && checkProof(day, data).seed;
    return seed && bestInHindsight(seed);
  }, [day, data]);
  if (problem) {
    return (
      <>
        <p class="muted">{explain(problem)}</p>
        <Button onClick={retry}>{common.retry}</Button>
      </>
    );
  }
  if (!data) return <Loading />;

  return (
    <>
      {own && !own.finished && <p>{words.best.unfinished}</p>}
      {best && score !== undefined && (
        <Tiles
          figures={[
            [words.best.yours, formatNumber(score)],
            [words.best.possible, formatNumber(turnScore(best))],
          ]}
        />
      )}
      {best ? <BestLine best={best} score={score} /> : <p class="error">{words.best.unproven}</p>}
      <div class="actions">
        {own?.finished && <Button href={reviewLink(own)}>{words.best.review}</Button>}
        <Button href={`/fairness?day=${day}`}>{words.best.check}</Button>
      </div>
    </>
  );
}
