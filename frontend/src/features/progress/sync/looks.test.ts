import { beforeEach, expect, test, vi } from "vitest";
import { here, newBrowser, resetServer, server } from "./testing/fakeServer";

vi.mock("../../../lib/prerendering", () => ({ prerendering: false }));

const { setPlayer } = await import("../../../account/player");
const { choices, choose, chosenLook } = await import("../../collection");
const { importProgress } = await import("../export/import");
const { offerTo } = await import("./claim");
const { sync } = await import("./run");
const { noteAccount } = await import("./saves/accounts");

const look = () => chosenLook(choices.read());
const table = (name) => choose({ part: "table", name });

function signIn(id) {
  setPlayer({ id, nickname: id, guest: false });
  here.browser.cookie = { account: id, session: 1 };
  server.sessions.add(1);
  noteAccount(id, { keeps: true });
}

function device() {
  const browser = newBrowser();
  signIn("ana");
  return browser;
}

async function syncOn(...browsers) {
  for (const browser of browsers) {
    here.browser = browser;
    vi.setSystemTime(Date.now() + 1);
    await sync(true);
  }
}

beforeEach(() => {
  resetServer();
  vi.setSystemTime(1000);
});

test("the latest table and the latest dice win, whichever device syncs first", async () => {
  const phone = device();
  table("harbour");
  choose({ part: "dice", name: "jade" });
  const laptop = device();
  vi.setSystemTime(2000);
  table("tavern");
  await syncOn(laptop, phone, laptop);
  for (here.browser of [phone, laptop]) {
    expect(look()).toEqual({ table: "tavern", dice: "jade" });
    expect(Object.keys(choices.read())).toHaveLength(2);
  }
});

test("a choice outranks one from a device whose clock runs ahead", async () => {
  const phone = device();
  vi.setSystemTime(9e9);
  table("harbour");
  const laptop = device();
  await syncOn(phone, laptop);
  vi.setSystemTime(1000);
  table("tavern");
  await syncOn(laptop, phone);
  expect(look().table).toBe("tavern");
});

test("switching to and fro between syncs sends one record, and the same again none", async () => {
  const phone = device();
  for (let n = 0; n < 200; n++) table(n % 2 ? "tavern" : "harbour");
  await syncOn(phone);
  table("tavern");
  await syncOn(phone);
  expect(server.data.logs.ana).toMatchObject([{ section: "looks", value: { name: "tavern" } }]);
});

test("an older export does not undo a choice, and a newer one replaces it", () => {
  device();
  table("tavern");
  importProgress({ looks: { old: { part: "table", name: "harbour", at: 999 } } });
  expect(look().table).toBe("tavern");
  importProgress({ looks: { new: { part: "table", name: "palace", at: 5000 } } });
  expect(look().table).toBe("palace");
});

test("the next person at the browser has the house's table, and is offered no choice as a game", () => {
  newBrowser();
  setPlayer(null);
  table("harbour");
  signIn("bo");
  expect(look().table).toBe("baize");
  expect(offerTo("bo")).toBeUndefined();
});
