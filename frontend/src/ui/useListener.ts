import { useLayoutEffect, useRef } from "preact/hooks";

type Events = WindowEventMap & DocumentEventMap;

/** Listens to the page for as long as the component shows. The latest `listener` is called. */
export function useListener<Type extends keyof Events>(
  type: Type,
  listener: (event: Events[Type]) => unknown,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const target = type === "visibilitychange" ? document : window;
    const hear = (event: Event) => latest.current(event as Events[Type]);
    target.addEventListener(type, hear);
    return () => target.removeEventListener(type, hear);
  }, [type]);
}
