import type { ComponentChildren, ComponentType } from "preact";
import { useRef, useState } from "preact/hooks";
import { newId } from "../../../../lib/save";
import { useFocusRescue } from "../../../../ui/focus";
import { retries } from "../../records/saves";
import type { Mistake } from "../mistakes";
import type { Pile, Standing } from "../schedule";
import { type DrillProps, isSolved } from "./Lesson";

interface Props<M> {
  /** Undefined while games are judged. */
  pile: Pile<M> | undefined;
  Drill: ComponentType<DrillProps<M>>;
  /** Shown when there is nothing to deal. */
  children: ComponentChildren;
}

/** Deals the waiting mistakes one by one. The one in hand stays, whatever becomes of the pile. */
export function Dealer<M extends Mistake>({ pile, Drill, children }: Props<M>) {
  const [dealt, setDealt] = useState(0);
  const hand = useRef<(M & Standing) | undefined>(undefined);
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
