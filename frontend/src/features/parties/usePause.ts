import { useEffect, useState } from "preact/hooks";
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
