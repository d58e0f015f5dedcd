import words from "../../../../text/en/verdict";
import { type Turn, turnScore } from "../../rules";
import { TurnLog } from "../../view/TurnLog";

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
