import "./Sum.css";
import { CountUp } from "../../../ui/CountUp";
import type { Scoring } from "../rules";
import words from "../text/en/game";

/** How a score comes about, with each figure over its name. */
export function Sum({ scoring, delay }: { scoring: Scoring; delay?: number }) {
  return (
    <span class="sum">
      <span>
        <b>{scoring.sum}</b> <small>{words.onTheDice}</small>
      </span>
      {" + "}
      <span>
        <b>{scoring.bonus}</b> <small>{words.patterns[scoring.pattern]}</small>
      </span>
      {" = "}
      <strong>
        <CountUp value={scoring.score} delay={delay} /> <small>{words.points}</small>
      </strong>
    </span>
  );
}
