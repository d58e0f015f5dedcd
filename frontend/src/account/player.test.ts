import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { fakeTab } from "../net/fakeTab";
import type { Player } from "../net/types";

vi.mock("../lib/prerendering", () => ({ prerendering: false }));

const KEY = "dicehall.player";
const ana = { id: "a", nickname: "Ana", guest: false };
const bo = { id: "b", nickname: "Bo", guest: false };

let tab: ReturnType<typeof fakeTab>;
let storage: Map<string, string>;
/** The requests made, each waiting for the test to answer it. */
let requests: ((answer: Response) => void)[];

beforeEach(() => {
  vi.resetModules();
  tab = fakeTab();
  storage = new Map();
  requests = [];
  Object.assign(document, { documentElement: { lang: "en" } });
  Object.assign(navigator, { languages: ["en"] });
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => storage.get(key) ?? null,
    setItem: (key: string, text: string) => storage.set(key, text),
  });
  vi.stubGlobal("fetch", () => new Promise((resolve) => requests.push(resolve)));
});

afterEach(() => tab.close());

const save = (player: Player | null) =>
  storage.set(KEY, JSON.stringify({ version: 1, data: { player } }));
const saved = () => JSON.parse(storage.get(KEY) ?? "").data;

async function answer(request: number, body: object, status = 200): Promise<void> {
  requests[request]?.(Response.json(body, { status }));
  await vi.advanceTimersByTimeAsync(0);
}

/** A page that has been told, by its first request, that Ana is here. */
async function anasPage() {
  const account = await import("./player");
  void account.askOnce();
  await answer(0, { player: ana });
  return { ...account, ...(await import("../net/api")) };
}

test.each([
  [undefined, false],
  [null, false],
  [{ ...ana, guest: true }, false],
  [ana, true],
])("with %j last seen, having an account is %s, and nothing is asked", async (player, has) => {
  if (player !== undefined) save(player);
  const { onPlayerChange } = await import("./player");
  const { hasAccount } = await import("./saves/lastPlayer");
  onPlayerChange(() => {});
  vi.advanceTimersByTime(3_600_000);
  tab.show();
  expect([hasAccount(), requests.length]).toEqual([has, 0]);
});

test("all who ask share one request, and its answer becomes the hint", async () => {
  const { askOnce } = await import("./player");
  const askers = [askOnce(), askOnce()];
  await answer(0, { player: ana });
  expect(await Promise.all([...askers, askOnce()])).toEqual(Array(3).fill({ data: ana }));
  expect([requests.length, saved()]).toEqual([1, { player: ana }]);
});

test.each([
  [false, "lapsed"],
  [true, "deleted"],
])("any 401 signs out, and with deleted %s the reason is %s", async (deleted, ended) => {
  const { api, onPlayerChange } = await anasPage();
  const listener = vi.fn();
  onPlayerChange(listener);
  void api("GET /me/matches");
  await answer(1, { code: "signed_out" }, 401);
  await answer(2, { player: null, deleted });
  expect(listener.mock.calls).toEqual([[null, ana]]);
  expect(saved()).toEqual({ player: null, ended, deleted: deleted ? ana.id : undefined });
});

test("a 401 signs out even if the server then falls silent", async () => {
  const { api, currentPlayer } = await anasPage();
  void api("GET /me/matches");
  await answer(1, { code: "signed_out" }, 401);
  await answer(2, { code: "slow_down" }, 429);
  expect(currentPlayer.read()).toBeNull();
});

test("a late 401 does not sign out the next player", async () => {
  const { api, currentPlayer, setPlayer } = await anasPage();
  void api("GET /me/matches");
  setPlayer(bo);
  await answer(1, { code: "signed_out" }, 401);
  await answer(2, { player: bo });
  expect(currentPlayer.read()).toEqual(bo);
});

test("an answer that was overtaken by another tab's sign-out does not undo it", async () => {
  const { currentPlayer, refreshPlayer } = await anasPage();
  void refreshPlayer();
  save(null);
  await answer(1, { player: ana });
  expect([currentPlayer.read(), saved()]).toEqual([null, { player: null }]);
});

test("a tab that comes back asks again, but not within a minute", async () => {
  const { currentPlayer } = await anasPage();
  tab.show();
  expect(requests).toHaveLength(1);
  vi.advanceTimersByTime(61_000);
  tab.show();
  await answer(1, { player: { ...ana, nickname: "Annie" } });
  expect(currentPlayer.read()?.nickname).toBe("Annie");
});
