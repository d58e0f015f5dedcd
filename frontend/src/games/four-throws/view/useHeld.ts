import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { recall, remember } from "../../../lib/historyState";
import type { Hold, Turn } from "../rules";

type Choice = { moment: string; held: Hold } | undefined;

/** The dice set aside. They stay held through a throw, and through a reload. */
export function useHeld(turn: Turn | null, moment: string): [Hold, (held: Hold) => void] {
  const [choice, setChoice] = useState(() => recall<Choice>("held"));
  const before = useRef(moment);

  function choose(next: Choice): void {
    setChoice(next);
    remember("held", next);
  }

  useLayoutEffect(() => {
    // A later turn may throw the very same dice, and must not inherit this hold.
    if (before.current === choice?.moment && moment !== choice.moment) choose(undefined);
    before.current = moment;
  }, [moment]);

  const carried = (turn && !turn.finished && turn.holds.at(-1)) || [];
  return [choice?.moment === moment ? choice.held : carried, (held) => choose({ moment, held })];
}
