import { useEffect } from "preact/hooks";

/** Keeps the screen awake where the browser can. Hiding the tab ends a lock, so its return asks again. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return;
    let held: Promise<WakeLockSentinel | undefined> | undefined;
    const release = () => held?.then((lock) => lock?.release());
    function take(): void {
      if (document.hidden) return;
      void release();
      held = navigator.wakeLock?.request("screen").catch(() => undefined);
    }
    take();
    document.addEventListener("visibilitychange", take);
    return () => {
      document.removeEventListener("visibilitychange", take);
      void release();
    };
  }, [wanted]);
}
