import { useLayoutEffect, useRef } from "preact/hooks";

/** When a new `screen` takes away the control that had the focus, the content gets it. */
export function useFocusRescue(screen: string): void {
  const shown = useRef(screen);
  useLayoutEffect(() => {
    if (screen !== shown.current && document.activeElement === document.body) focusContent();
    shown.current = screen;
  }, [screen]);
}

/** Moves the keyboard to the page's content, without scrolling. */
export function focusContent(): void {
  document.getElementById("content")?.focus({ preventScroll: true });
}
