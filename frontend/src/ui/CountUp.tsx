import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { formatNumber } from "../text/format";
import { animate } from "./motion";

/** A number that counts its way to each new value, after `delay` milliseconds. */
export function CountUp({ value, delay = 0 }: { value: number; delay?: number }) {
  const element = useRef<HTMLSpanElement>(null);
  const [shown, setShown] = useState(value);
  const from = useRef(shown);
  from.current = shown;

  useLayoutEffect(() => {
    const start = from.current;
    if (start === value) return;
    // An animation keeps the time, so whatever finishes animations finishes the count too.
    const pulse = animate(element.current, { scale: [1, 1.15, 1] }, { duration: 320, delay });
    let frame = 0;
    (function step() {
      const progress = pulse?.effect?.getComputedTiming().progress ?? 1;
      setShown(Math.round(start + (value - start) * progress));
      if (progress < 1) frame = requestAnimationFrame(step);
    })();
    return () => cancelAnimationFrame(frame);
  }, [value, delay]);

  return (
    <span ref={element} class="count" translate={false}>
      {formatNumber(shown)}
    </span>
  );
}
