import { useMemo } from "preact/hooks";
import { useStore } from "../../../../lib/store";
import { casualSeed } from "../../../../lib/stream";
import words from "../../../../text/en/verdict";
import { useToday } from "../../../../ui/clock";
import { bestInHindsight } from "../../oracle/hindsight";
import { type Turn, turnScore } from "../../rules";
import { playedTurns } from "../../saves/turns";
import { reviewLink } from "../link";
import { BestLine } from "./BestLine";

/** If this is the player's own casual daily: what its dice allowed, once the day has closed. */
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
