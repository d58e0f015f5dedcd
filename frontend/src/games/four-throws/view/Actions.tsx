import "./Actions.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  /** Changes with every move. */
  moment: string;
  finished?: boolean;
  children: ComponentChildren;
}

/** The buttons under the thumb. */
export function Actions({ moment, finished, children }: Props) {
  const row = useRef<HTMLDivElement>(null);
  const first = useRef(true);
  useLayoutEffect(() => {
    const focused = document.activeElement !== document.body;
    // The button that had the keyboard may have just gone.
    if (!first.current && !focused) row.current?.focus({ preventScroll: true });
    first.current = false;
  }, [moment]);
  return (
    <div
      key={finished}
      ref={row}
      class={finished ? "turn-actions afterwards" : "turn-actions"}
      tabIndex={-1}
    >
      {children}
    </div>
  );
}
