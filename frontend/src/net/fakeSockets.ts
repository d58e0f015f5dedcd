import { vi } from "vitest";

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
