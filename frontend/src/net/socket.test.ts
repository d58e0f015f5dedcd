import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { lastPlayer } from "../lib/saves/player";
import { isConnected, listen, reopenSocket } from "./socket";
import { fakeSockets, fakeTab } from "./testing/fakeTab";

let tab: ReturnType<typeof fakeTab>;
let sockets: ReturnType<typeof fakeSockets>;
let stops = [];

beforeEach(() => {
  tab = fakeTab();
  sockets = fakeSockets();
});
afterEach(() => {
  for (const stop of stops) stop();
  stops = [];
  tab.close();
});

function listener(match?: string) {
  const made = { match, onNotice: vi.fn(), onOpen: vi.fn(), onClose: vi.fn() };
  stops.push(listen(made));
  return made;
}

test("a page has one socket, which follows its first match and closes with the last listener", () => {
  const all = [listener("a"), listener("b"), listener()];
  expect(sockets.map(({ url }) => url)).toEqual(["wss://dice.example/ws?match=a"]);
  sockets[0].accept();
  expect([isConnected("a"), isConnected("b"), isConnected()]).toEqual([true, false, true]);
  sockets[0].tell({ match: "b", version: 2 });
  for (const each of all) expect(each.onNotice.mock.calls).toEqual([[{ match: "b", version: 2 }]]);
  for (const stop of stops.toReversed()) stop();
  vi.advanceTimersByTime(600_000);
  tab.show();
  expect(sockets.map(({ closed }) => closed)).toEqual([true]);
});

test("no socket is open from a sign-out until the server has ended the sign-in", () => {
  listener("a");
  sockets[0].accept();
  lastPlayer.update(() => ({ player: null, leaving: "ana" }));
  reopenSocket();
  tab.reconnect();
  vi.advanceTimersByTime(600_000);
  const meanwhile = sockets.map(({ closed }) => closed);
  lastPlayer.update(() => ({}));
  expect(meanwhile).toEqual([true]);
  expect(sockets.map(({ closed }) => closed)).toEqual([true, false]);
});

test("what is not a notice is passed over", () => {
  const { onNotice } = listener();
  for (const text of ["pong", "null", "{", '{"message": "Too Many Requests"}'])
    sockets[0].tell(text);
  expect(onNotice).not.toHaveBeenCalled();
});

test.each([
  ["from the start", () => sockets[0].onopen()],
  [
    "after working",
    () => {
      sockets[0].accept();
      tab.show();
    },
  ],
])("a socket whose ping gets a gateway's error %s is not trusted", (_, ping) => {
  listener();
  ping();
  sockets[0].tell({ message: "Internal server error", connectionId: "a", requestId: "b" });
  vi.advanceTimersByTime(8000);
  expect([isConnected(), sockets[0].closed]).toEqual([false, true]);
});

test("a socket that opens and passes nothing on is never trusted", () => {
  const { onOpen } = listener();
  sockets[0].onopen();
  expect(isConnected()).toBe(false);
  vi.advanceTimersByTime(9000);
  expect(sockets.map(({ closed }) => closed)).toEqual([true, false]);
  expect(onOpen).not.toHaveBeenCalled();
});

test("a lost socket is opened again within a second, and its listeners are told of both", () => {
  const { onOpen, onClose } = listener("a");
  sockets[0].accept();
  sockets[0].close();
  expect(onClose).toHaveBeenCalledOnce();
  vi.advanceTimersByTime(1000);
  sockets[1].accept();
  expect(onOpen).toHaveBeenCalledTimes(2);
});

test("a proxy that refuses sockets is tried ever less often", () => {
  listener("a");
  for (let second = 0; second < 600; second++) {
    if (!sockets.at(-1).closed) sockets.at(-1).close();
    vi.advanceTimersByTime(1000);
  }
  expect(sockets.length).toBeGreaterThan(9);
  expect(sockets.length).toBeLessThan(15);
});

test("silence brings a heartbeat, and one that is not answered ends the socket", () => {
  listener();
  sockets[0].accept();
  vi.advanceTimersByTime(120_000);
  sockets[0].tell("pong");
  vi.advanceTimersByTime(120_000);
  expect([sockets[0].sent.length, isConnected()]).toEqual([3, true]);
  vi.advanceTimersByTime(8000);
  expect([sockets[0].closed, isConnected()]).toEqual([true, false]);
});

test.each(["show", "reconnect"])("waking by %s checks the socket at once", (how) => {
  listener();
  sockets[0].accept();
  tab[how]();
  vi.advanceTimersByTime(8000);
  expect(sockets[0].closed).toBe(true);
  tab[how]();
  expect(sockets).toHaveLength(2);
});

test("a hidden tab that follows no match waits to be seen before it opens another", () => {
  listener();
  tab.hide();
  sockets[0].close();
  vi.advanceTimersByTime(600_000);
  expect(sockets).toHaveLength(1);
  tab.show();
  expect(sockets).toHaveLength(2);
});

test("after reopening, the old socket is not heard", () => {
  const { onNotice } = listener("a");
  sockets[0].accept();
  reopenSocket();
  sockets[0].tell({ match: "a", version: 2 });
  expect(onNotice).not.toHaveBeenCalled();
  expect(sockets.map(({ closed }) => closed)).toEqual([true, false]);
});
