import { useEffect, useRef, useState } from "preact/hooks";
import { paced } from "../../ui/motion";
import { useVisible } from "../../ui/useVisible";

/**
 * Whether a pause that begins once `begun` is over, and a function that cuts it short. It passes
 * only in view, so a locked phone misses nothing. Each `subject` has a pause of its own.
 */
export function usePause(begun: boolean, milliseconds: number, subject = 0): [boolean, () => void] {
  const [passed, setPassed] = useState<number>();
  const visible = useVisible();
  const pass = () => setPassed(subject);
  useEffect(() => {
    if (!begun || !visible) return;
    const timer = setTimeout(pass, paced(milliseconds));
    return () => clearTimeout(timer);
  }, [begun, visible, subject]);
  return [passed === subject, pass];
}

/** Whether a round that was seen in play is still up, for a last look, and a way to end that. */
export function useLastLook(
  playing: boolean,
  round: number,
  milliseconds: number,
): [boolean, () => void] {
  const lastSeen = useRef<number>(undefined);
  if (playing) lastSeen.current = round;
  const [looked, leave] = usePause(!playing, milliseconds, round);
  return [!playing && lastSeen.current === round && !looked, leave];
}
