import { useMemo } from "preact/hooks";
import { useStore } from "../../../../lib/store";
import words from "../../../../text/en/verdict";
import { useToday } from "../../../../ui/clock";
import { bestInHindsight } from "../../oracle/hindsight";
import { type Turn, turnScore } from "../../rules";
import { casualSeed } from "../../rules/dailySeeds";
import { playedTurns } from "../../saves/turns";
import { TurnLog } from "../../view/TurnLog";
import { reviewLink } from "../link";

export function describeBestLine(best: Turn): string {
  const [score, throws] = [turnScore(best), best.throws.length];
  if (throws === 1) return words.best.first(score);
  const holding = best.holds.some((hold) => hold.length > 0);
  return words.best[holding ? "holding" : "rollingAll"](score, throws);
}

/** The most that a closed day's dice allowed, beside the player's own `score`. */
export function BestLine({ best, score }: { best: Turn; score?: number }) {
  return (
    <>
      <p>
        {describeBestLine(best)}{" "}
        {score === turnScore(best) && <strong>{words.best.reached}</strong>}
      </p>
      <TurnLog turn={best} />
    </>
  );
}

/** If this is the player's own casual daily: what its dice allowed, from the next day. */
export function CasualHindsight({ turn }: { turn: Turn }) {
  const link = reviewLink(turn);
  const day = Object.values(useStore(playedTurns)).findLast(
    (played) => played.mode === "casual" && reviewLink(played) === link,
  )?.day;
  const today = useToday();
  const best = useMemo(() => day && day < today && bestInHindsight(casualSeed(day)), [day, today]);
  if (!day) return null;
  return (
    <section class="panel stack">
      <h2>{words.best.title}</h2>
      {best ? <BestLine best={best} score={turnScore(turn)} /> : <p>{words.best.later}</p>}
    </section>
  );
}
