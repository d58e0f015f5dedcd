import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { fakeTab } from "../net/testing/fakeTab";
import type { Player } from "../net/types";

vi.mock("../lib/prerendering", () => ({ prerendering: false }));

const KEY = "dicehall.player";
const ana = { id: "a", nickname: "Ana", guest: false };
const bo = { id: "b", nickname: "Bo", guest: false };

let tab: ReturnType<typeof fakeTab>;
let storage: Map<string, string>;
let addresses: string[];
/** The requests made, each waiting for the test to answer it. */
let requests: ((answer: Response) => void)[];

beforeEach(() => {
  vi.resetModules();
  tab = fakeTab();
  storage = new Map();
  [requests, addresses] = [[], []];
  Object.assign(document, { documentElement: { lang: "en" } });
  Object.assign(navigator, { languages: ["en"] });
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => storage.get(key) ?? null,
    setItem: (key: string, text: string) => storage.set(key, text),
  });
  vi.stubGlobal("fetch", (address, { method }) => {
    addresses.push(`${method} ${address.replace("/api/v1", "")}`);
    return new Promise((resolve) => requests.push(resolve));
  });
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
  const { hasAccount } = await import("../lib/saves/owner");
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
  expect([requests.length, saved()]).toMatchObject([1, { player: ana }]);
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
  expect(saved()).toEqual({ player: null, ended, plainOwner: ana.id });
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
  await answer(2, { player: null });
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

test("a sign-out shows at once, and no other request goes until the server has heard of it", async () => {
  const { api, currentPlayer } = await anasPage();
  (await import("./actions")).signOut(ana.id);
  expect(currentPlayer.read()).toBeNull();
  void api("GET /site", { retry: false });
  await answer(1, { code: "invalid" }, 400);
  void api("GET /site");
  await answer(2, {});
  const signOut = "DELETE /auth/session?player=a";
  expect(addresses.slice(1)).toEqual([signOut, signOut, "GET /site"]);
  expect(saved().leaving).toBeUndefined();
});

test("what was read for a player who has left is read again for whoever is here", async () => {
  const { api, setPlayer } = await anasPage();
  const asked = api("GET /me/matches");
  setPlayer(bo);
  await answer(1, { matches: ["Ana's"] });
  await answer(2, { matches: [] });
  expect(await asked).toEqual({ data: { matches: [] } });
});

test("a guest who comes back as a sign-in lapses is told why", async () => {
  const { refreshPlayer } = await anasPage();
  void refreshPlayer();
  await answer(1, { player: { ...bo, guest: true }, deleted: true });
  expect(saved()).toMatchObject({ player: { id: bo.id }, ended: "deleted" });
});

/** Storage that takes nothing longer than what it has, beside cookies that work. */
function fillStorage() {
  const cookies = new Map<string, string>();
  Object.defineProperty(document, "cookie", {
    get: () => [...cookies].map((cookie) => cookie.join("=")).join("; "),
    set(line: string) {
      const [name = "", value = ""] = line.split(/[=;]/);
      if (line.endsWith("max-age=0")) cookies.delete(name);
      else cookies.set(name, value);
    },
  });
  const { setItem } = localStorage;
  localStorage.setItem = (key, text) => {
    if (text.length > (storage.get(key)?.length ?? 0)) throw new Error("full");
    setItem(key, text);
  };
  return { cookies, makeRoom: () => Object.assign(localStorage, { setItem }) };
}

async function nextPage() {
  vi.resetModules();
  return { ...(await import("../lib/saves/player")), ...(await import("../lib/saves/owner")) };
}

test("a sign-out that does not fit outlasts the page, and is stored once there is room", async () => {
  const id = "a".repeat(32);
  save({ ...ana, id });
  const { cookies, makeRoom } = fillStorage();
  (await import("./actions")).signOut(id);
  const parted = { player: null, leaving: id, plainOwner: id };
  expect((await nextPage()).lastPlayer.read()).toEqual(parted);
  makeRoom();
  await nextPage();
  expect([saved(), cookies.size]).toEqual([parted, 0]);
});

test("a sign-in outlasts the page in a full browser", async () => {
  save(null);
  fillStorage();
  await anasPage();
  expect((await nextPage()).owner.read()).toBe(ana.id);
});

test("a sign-in is noted at once, and taken back without a notice if its cookie was blocked", async () => {
  save(null);
  const refusal = (await import("./actions")).confirmCookie(ana);
  expect(saved().player).toEqual(ana);
  await answer(0, { player: null });
  expect(await refusal).toEqual({ code: "cookies_needed" });
  expect(saved()).toEqual({ player: null, plainOwner: "nobody" });
});
