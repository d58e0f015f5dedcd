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

interface FakeRequest {
  address: string;
  method: string;
  etag?: string;
  body?: unknown;
}

/** For tests: has `respond` answer every request, within the request's time limit on fake timers. */
export function fakeFetch(respond: (request: FakeRequest) => Response | Promise<unknown>): void {
  vi.spyOn(AbortSignal, "timeout").mockImplementation((milliseconds) => {
    const limit = new AbortController();
    setTimeout(() => limit.abort(), milliseconds);
    return limit.signal;
  });
  vi.stubGlobal(
    "fetch",
    async (address: string, { method = "GET", headers, body, signal }: RequestInit) => {
      const etag = new Headers(headers).get("If-None-Match") ?? undefined;
      const givenUp = new Promise((_, fail) => signal?.addEventListener("abort", fail));
      const request = { address, method, etag, body: body && JSON.parse(String(body)) };
      return Promise.race([respond(request), givenUp]);
    },
  );
}
