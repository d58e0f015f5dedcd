import { useLayoutEffect, useRef } from "preact/hooks";
import { TOSS_MS } from "../../../ui/Die";
import { announce } from "../../../ui/notices";
import { play } from "../../../ui/sound";
import { latestRoll, scoreRoll, type Turn, throwsLeft } from "../rules";
import words from "../text/en/game";

/** From here up a score beats what perfect play averages, and earns confetti. */
const FINE_SCORE = 32;

/** The throws seen to happen since the table was shown. A restored turn just lies there. */
export interface Tosses {
  count: number;
  /** By position, the count at which that die last flew. */
  byDie: readonly number[];
}

/** Works out from the change in a turn which dice flew, and tells and celebrates what happened. */
export function useTurnEffects(turn: Turn | null): Tosses {
  const previous = useRef(turn);
  const tosses = useRef<Tosses>({ count: 0, byDie: [0, 0, 0, 0] });
  const before = previous.current;
  previous.current = turn;

  const thrown = turn !== null && String(turn.throws) !== String(before?.throws);
  const finished = turn?.finished && !before?.finished;
  if (thrown) {
    const count = tosses.current.count + 1;
    const kept = turn.holds.at(-1) ?? [];
    const byDie = tosses.current.byDie.map((toss, at) => (kept.includes(at) ? toss : count));
    tosses.current = { count, byDie };
  }

  useLayoutEffect(() => {
    if (!turn || !(thrown || finished)) return;
    const roll = latestRoll(turn);
    const scoring = scoreRoll(roll);
    const rolled = words.said.rolled(roll, words.patterns[scoring.pattern], scoring.score);
    const next = finished ? words.said.finished(scoring.score) : words.throwsLeft(throwsLeft(turn));
    announce(thrown ? `${rolled} ${next}` : next);
    if (!finished) return;
    const fine = scoring.score >= FINE_SCORE;
    const landing = thrown ? TOSS_MS : 0;
    setTimeout(() => play(fine ? "win" : "score"), landing);
    if (!fine) return;
    import("../../../ui/confetti")
      .then(({ throwConfetti }) => throwConfetti(landing))
      .catch(() => {}); // The score stands without it.
  });

  return tosses.current;
}
