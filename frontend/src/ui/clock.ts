import { useEffect, useRef, useState } from "preact/hooks";
import { type Day, dayAt } from "../lib/days";
import { useListener } from "./useListener";

/** Reads a value again every second and when the tab comes back, and renders if it has changed. */
function useTicking<T>(read: () => T): T {
  const [, setSeen] = useState(read);
  const latest = useRef(read);
  latest.current = read;
  const tick = () => setSeen(latest.current());
  useListener("visibilitychange", tick);
  useEffect(() => {
    const timer = setInterval(tick, 1000);
    return () => clearInterval(timer);
  }, []);
  return read();
}

export function useNow(clock: () => number = Date.now): number {
  return useTicking(clock);
}

export function useToday(clock: () => number = Date.now): Day {
  return useTicking(() => dayAt(clock()));
}
