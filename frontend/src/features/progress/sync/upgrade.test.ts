import { beforeEach, expect, test, vi } from "vitest";
import newer from "../../../../../tests/fixtures/saves-0.2.json";
import older from "../../../../../tests/fixtures/saves-v1.json";
import { here, newBrowser, sizeOf } from "./testing/fakeServer";

vi.mock("../../../lib/prerendering", () => ({ prerendering: false }));

const TODAY = "2027-03-01";
const ANA = newer["dicehall.sync"].data.link.account;
const playerOf = (id) => id && { id, nickname: "Ana", guest: false };

/** Opens a page, which has nothing in memory. */
async function openPage() {
  vi.resetModules();
  const { OWN_SAVES } = await import("../records/sections");
  const { keyOf } = await import("../../../lib/saves/owner");
  const { gamesOf } = await import("./claim");
  return {
    ...(await import("../../../account/player")),
    ...(await import("./upgrade")),
    ...(await import("./saves/accounts")),
    idsOf: (whose) => gamesOf(whose).entries.map(({ id }) => id),
    /** What someone's saves hold, by name. */
    setOf(whose) {
      const texts = OWN_SAVES.map((name) => [name, here.browser.storage.get(keyOf(name, whose))]);
      return Object.fromEntries(
        texts.flatMap(([name, text]) => (text ? [[name, JSON.parse(text).data]] : [])),
      );
    },
  };
}

function put(saves) {
  for (const [name, data] of Object.entries(saves)) {
    here.browser.storage.set(`dicehall.${name}`, JSON.stringify({ version: 1, data }));
  }
}

const dataOf = (samples) =>
  Object.fromEntries(Object.entries(samples).map(([key, { data }]) => [key.slice(9), data]));

/** Every released sample, as the saves of one account that syncs. */
const {
  sync,
  "sync-stashes": stashed,
  ...samples
} = dataOf(JSON.parse(JSON.stringify({ ...older, ...newer }).replaceAll("h4Kq9ZtBv2LmXw7Ra", ANA)));
const DEVICES = [
  "settings",
  "coach",
  "match-setup",
  "sign-in",
  "signing-key",
  "clubs",
  "player",
  "ranked-scores",
  "reactions",
];
const GAMES = Object.fromEntries(
  Object.entries(samples).filter(([name]) => !DEVICES.includes(name)),
);
const SYNCING = { ...samples, sync, "sync-stashes": { bo: stashed[ANA] } };
const { account: _, ...LINK } = sync.link;

function expectUpgraded(page) {
  const { link: _, ...games } = page.setOf(ANA);
  expect(games).toEqual(GAMES);
  expect(page.setOf("bo")).toEqual({
    "match-results": { [stashed[ANA].unsent[0].id]: { outcome: "won" } },
    ...stashed[ANA].inPlay,
  });
  expect(page.setOf("nobody")).toEqual({});
  expect(page.accounts.read()).toEqual({
    [ANA]: { keeps: true },
    k3v9x2m7q1w8e5r4t6y0ua: { keeps: false },
  });
}

beforeEach(() => void newBrowser());

test("an account that syncs sees all it saw before, and a stash goes to its account", async () => {
  put(SYNCING);
  const page = await openPage();
  expect(page.setOf(ANA)).toEqual(GAMES);
  page.upgrade();
  expectUpgraded(page);
  expect(page.setOf(ANA).link).toEqual(LINK);
  expect(here.browser.storage.has("dicehall.turns")).toBe(false);
});

test.each([
  ["declined", { sync: { agreed: { [ANA]: false } } }, false],
  ["never answered", {}, undefined],
  ["signed in under 0.1", { player: {} }, undefined],
])("an account that %s keeps its games, and has agreed to nothing", async (_, more, keeps) => {
  put({ ...samples, ...more });
  const page = await openPage();
  page.setPlayer(playerOf(ANA));
  page.upgrade();
  page.setPlayer(null);
  expect([page.setOf(ANA), page.setOf("nobody"), page.notesOn(ANA).keeps]).toEqual([
    GAMES,
    {},
    keeps,
  ]);
});

test("a visitor's games stay nobody's when someone signs in", async () => {
  put(dataOf(older));
  const page = await openPage();
  const before = page.setOf("nobody");
  for (const player of [null, playerOf(ANA)]) page.setPlayer(player);
  page.upgrade();
  expect([page.setOf("nobody"), page.setOf(ANA)]).toEqual([before, {}]);
  expect(before.turns).toEqual(samples.turns);
});

test("what 0.2 left of a signed-out account goes back to it, and earns no second go", async () => {
  const ranked = { mode: "ranked", day: TODAY, throws: [[1, 2, 2, 5]], holds: [] };
  const { turnScore } = await import("../../../games/four-throws/rules");
  const begun = { columns: [1], at: 0, accounts: ["bo"] };
  put({
    player: { player: null },
    sync: { agreed: {} },
    turns: { [`ranked:${TODAY}`]: ranked },
    "ranked-scores": { [TODAY]: { bo: turnScore(ranked) } },
    casual: { id: TODAY, day: TODAY, holds: [], finished: true },
    "puzzles-begun": {
      [TODAY]: { columns: [0, 0, 0, 0, 0], at: 0, accounts: [] },
      "2027-02-20": begun,
    },
  });
  const page = await openPage();
  page.upgrade();
  expect(page.setOf("nobody")).toEqual({
    turns: {},
    "puzzles-begun": {},
    spent: [`casual:${TODAY}`, `puzzles:${TODAY}`],
  });
  expect(page.setOf("bo")).toEqual({
    turns: { [`ranked:${TODAY}`]: ranked },
    "puzzles-begun": { "2027-02-20": begun },
  });
});

test("a tab that is closed at any write of the upgrade loses nothing", async () => {
  const [closed, next] = [await openPage(), await openPage()];
  for (let writes = 0, cutShort = true; cutShort; writes++) {
    newBrowser();
    put(SYNCING);
    here.browser.writesLeft = writes;
    closed.upgrade();
    cutShort = here.browser.writesLeft < 0;
    here.browser.writesLeft = Infinity;
    expect(next.setOf(ANA), `after ${writes} writes`).toMatchObject(GAMES);
    expect(next.setOf("nobody")).toEqual({});
    next.upgrade();
    expectUpgraded(next);
  }
});

test.each([0, 200, 1500])(
  "with room for %i characters, the games stay their owner's until they can move",
  async (room) => {
    put(SYNCING);
    here.browser.quota = sizeOf(here.browser.storage) + room;
    const page = await openPage();
    page.upgrade();
    page.setPlayer(null);
    expect(page.setOf(ANA)).toMatchObject(GAMES);
    expect(page.idsOf("nobody")).toEqual([]);
    here.browser.quota = Infinity;
    const next = await openPage();
    next.upgrade();
    expectUpgraded(next);
  },
);

test("what a tab of 0.2 plays afterwards is nobody's, and it is told to move no more", async () => {
  put(SYNCING);
  const page = await openPage();
  page.upgrade();
  expect(JSON.parse(here.browser.storage.get("dicehall.sync-stashes")).version).toBe(2);
  put({ ladder: { late: Object.values(samples.ladder)[0] }, sync: { agreed: { [ANA]: true } } });
  page.upgrade();
  expect([page.idsOf("nobody"), page.setOf(ANA).ladder]).toEqual([["late"], samples.ladder]);
});

test("what a tab of 0.2 has linked to an account joins that account's set", async () => {
  const [one, other] = Object.entries(samples.ladder).map((entry) => Object.fromEntries([entry]));
  put({
    player: { player: null, plainOwner: "nobody" },
    [`${ANA}.ladder`]: one,
    ladder: other,
    sync,
  });
  const page = await openPage();
  page.upgrade();
  expect([page.idsOf("nobody"), page.setOf(ANA).ladder]).toEqual([[], samples.ladder]);
});
