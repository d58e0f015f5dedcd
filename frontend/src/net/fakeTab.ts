import { vi } from "vitest";

/** For tests: a browser tab on fake timers, which can be hidden, shown and reconnected. */
export function fakeTab() {
  const document = Object.assign(new EventTarget(), { hidden: false });
  const window = new EventTarget();
  vi.useFakeTimers();
  vi.stubGlobal("document", document);
  vi.stubGlobal("navigator", { onLine: true });
  vi.stubGlobal("addEventListener", window.addEventListener.bind(window));
  vi.stubGlobal("dispatchEvent", window.dispatchEvent.bind(window));

  function setHidden(hidden: boolean): void {
    document.hidden = hidden;
    document.dispatchEvent(new Event("visibilitychange"));
  }

  return {
    hide: () => setHidden(true),
    show: () => setHidden(false),
    reconnect: () => window.dispatchEvent(new Event("online")),
    close() {
      vi.useRealTimers();
      vi.unstubAllGlobals();
      vi.restoreAllMocks();
    },
  };
}
