import type { ComponentChildren, ComponentType } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Verdict } from "../../../../games/knucklebones/review/verdicts";
import { Mark } from "../../../../games/knucklebones/review/view/Mark";
import { newId } from "../../../../lib/saves/save";
import words from "../../../../text/en/drills";
import { Button } from "../../../../ui/Button";
import { useFocusRescue } from "../../../../ui/focus";
import { useKeys } from "../../../../ui/keys";
import { announce } from "../../../../ui/notices";
import { play } from "../../../../ui/sound";
import { retries } from "../../records/saves";
import type { Mistake } from "../mistakes";
import { DAYS_AFTER_SOLUTION, isSolved, type Pile, type Schedule } from "../schedule";

/** What a table for one mistake is given. */
export interface DrillProps<M> {
  mistake: M & Schedule;
  /** How many more are waiting. */
  left: number;
  onAnswer: (verdict: Verdict) => void;
  onNext: () => void;
}

interface Props extends Pick<DrillProps<object>, "mistake"> {
  verdict: Verdict;
  /** Which choice is best, and why. */
  sentences: readonly string[];
  children?: ComponentChildren;
}

/** The verdict on an answer, the reason, and when the mistake comes back. */
export function Lesson({ verdict, mistake, sentences, children }: Props) {
  const solved = isSolved(verdict);
  const rests = mistake.solvedOnce ? words.retired : words.rests(DAYS_AFTER_SOLUTION);
  const fate = solved ? rests : words.missed;
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // On a small screen the heading gives way to a long reason.
    panel.current?.scrollIntoView({ block: "nearest" });
    play(solved ? "score" : "drop");
    announce([fate, ...sentences].join(" "));
  }, []);
  return (
    <section ref={panel} class="drill-lesson panel">
      <h2>
        <Mark verdict={verdict} /> <span>{fate}</span>
      </h2>
      <p>{sentences.join(" ")}</p>
      {children}
    </section>
  );
}

export function NextButton({ left, onNext }: Pick<DrillProps<object>, "left" | "onNext">) {
  const row = useRef<HTMLDivElement>(null);
  useKeys({ n: onNext });
  useLayoutEffect(() => row.current?.querySelector("button")?.focus({ preventScroll: true }), []);
  return (
    <div ref={row} class="actions drill-next">
      <Button kind="primary" shortcut="N" onClick={onNext}>
        {left > 0 ? words.next : words.finish}
      </Button>
    </div>
  );
}

interface DealerProps<M> {
  /** Undefined while games are judged. */
  pile: Pile<M> | undefined;
  Drill: ComponentType<DrillProps<M>>;
  /** Shown when there is nothing to deal. */
  children: ComponentChildren;
}

/** Deals the waiting mistakes one by one. The one in hand stays, whatever becomes of the pile. */
export function Drills<M extends Mistake>({ pile, Drill, children }: DealerProps<M>) {
  const [dealt, setDealt] = useState(0);
  const hand = useRef<(M & Schedule) | undefined>(undefined);
  hand.current ??= pile?.waiting[0];
  const mistake = hand.current;
  useFocusRescue(`${dealt} ${mistake?.id}`);
  if (!mistake) return children;
  return (
    <Drill
      key={dealt}
      mistake={mistake}
      left={pile?.waiting.filter(({ id }) => id !== mistake.id).length ?? 0}
      onAnswer={(verdict) =>
        retries.add(newId(), { mistake: mistake.id, at: Date.now(), solved: isSolved(verdict) })
      }
      onNext={() => {
        hand.current = undefined;
        setDealt(dealt + 1);
      }}
    />
  );
}
