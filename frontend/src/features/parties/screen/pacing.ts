import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { paced } from "../../../ui/motion";
import type { Party } from "../party";

const LAST_LOOK_MS = 3500;

/** The latest `value` as of the last frame, so that a burst of news is drawn once. */
export function useByFrame<T>(value: T): T {
  const [shown, setShown] = useState(value);
  useLayoutEffect(() => {
    const frame = requestAnimationFrame(() => setShown(value));
    return () => cancelAnimationFrame(frame);
  }, [value]);
  return shown;
}

/** The party's status, but a round that was seen to end stays up for a last look. */
export function useScene({ status, round }: Party): Party["status"] {
  const watched = useRef(0);
  const [dismissed, setDismissed] = useState(0);
  if (status === "playing") watched.current = round;
  const ended = status === "between" || status === "finished";
  const lingering = ended && watched.current === round && dismissed !== round;
  useEffect(() => {
    if (!lingering) return;
    const timer = setTimeout(() => setDismissed(round), paced(LAST_LOOK_MS));
    return () => clearTimeout(timer);
  }, [lingering, round]);
  return lingering ? "playing" : status;
}
