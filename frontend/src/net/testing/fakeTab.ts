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

/** For tests: gives the list of every socket that the page opens. The test plays the server. */
export function fakeSockets() {
  const opened: FakeSocket[] = [];

  class FakeSocket {
    url: string;
    sent: string[] = [];
    closed = false;
    onopen: (() => void) | null = null;
    onmessage: ((event: { data: string }) => void) | null = null;
    onclose: (() => void) | null = null;

    constructor(url: string) {
      this.url = url;
      opened.push(this);
    }

    send(text: string): void {
      this.sent.push(text);
    }

    close(): void {
      this.closed = true;
      this.onclose?.();
    }

    accept(): void {
      this.onopen?.();
      this.tell("pong");
    }

    tell(news: string | object): void {
      this.onmessage?.({ data: typeof news === "string" ? news : JSON.stringify(news) });
    }
  }

  vi.stubGlobal("location", { origin: "https://dice.example" });
  vi.stubGlobal("WebSocket", FakeSocket);
  return opened;
}
