import { beforeEach, expect, test, vi } from "vitest";
import exported from "../../../../../tests/fixtures/export-0.2.json";
import withLooks from "../../../../../tests/fixtures/export-0.3.json";
import released from "../../../../../tests/fixtures/export-v1.json";
import samples from "../../../../../tests/fixtures/saves-0.2.json";
import later from "../../../../../tests/fixtures/saves-0.3.json";

const lasting = vi.hoisted(() => new Set());
vi.mock("../../../lib/prerendering", () => ({ prerendering: false }));
vi.mock("../../../lib/saves/ownSave", async (original) => {
  const real = await original<typeof import("../../../lib/saves/ownSave")>();
  function createOwnSave(format) {
    if (format.lasting) lasting.add(`dicehall.${format.name}`);
    return real.createOwnSave(format);
  }
  return { createOwnSave };
});

const storage = new Map();
let quota = Infinity;
vi.stubGlobal("localStorage", {
  getItem: (key) => storage.get(key) ?? null,
  removeItem: (key) => storage.delete(key),
  setItem(key, text) {
    if ([...new Map(storage).set(key, text)].flat().join("").length > quota)
      throw new Error("full");
    storage.set(key, text);
  },
});
vi.stubGlobal("addEventListener", () => {});
vi.stubGlobal("document", { documentElement: { lang: "en" } });
vi.stubGlobal("navigator", { languages: ["en"] });

for (const load of Object.values(
  import.meta.glob(["../../../**/saves{/*,}.ts", "!../../../**/*.test.ts"]),
)) {
  await load();
}
const { storageProblem } = await import("../../../lib/saves/save");
const { recordTurn } = await import("../../../games/four-throws/saves/turns");
const { ladderResults } = await import("../../../games/knucklebones/saves/ladderResults");
const { makeExport } = await import("./format");
const { makeRoom, spareRecords } = await import("./removeOlderGames");
const { SECTIONS } = await import("../records/sections");
const { puzzleGoes, streakDays } = await import("../../puzzles");
const { importProgress, onThisDevice, readExport } = await import("./import");

const { turns, ladder } = released;
const everything = Object.fromEntries(
  SECTIONS.map(({ name, save }) => [
    name,
    { ...released, looks: later["dicehall.looks"].data }[name] ?? samples[save.key()].data,
  ]),
);
const stored = (name) => JSON.parse(storage.get(`dicehall.${name}`)).data;

beforeEach(() => {
  storage.clear();
  quota = Infinity;
  onThisDevice();
  storageProblem.update(() => null);
});

test("every save that builds up over months is in the export", () => {
  expect(new Set(SECTIONS.map(({ save }) => save.key()))).toEqual(lasting);
});

test("an export carries every section, with the released ones where they were", async () => {
  const text = makeExport(everything);
  expect(JSON.parse(text)).toMatchObject(released);
  const added = importProgress(await readExport(new Blob([text])));
  expect(added).toMatchObject({ turns: 5, matches: 2 });
  expect(onThisDevice()).toEqual(everything);
  expect(importProgress(everything)).toEqual({ turns: 0, matches: 0, uncounted: 0, others: 0 });
});

test.each([
  ["0.1", released],
  ["0.2", exported],
  ["0.3", withLooks],
])("an export of %s comes in whole", async (_, file) => {
  importProgress(await readExport(new Blob([JSON.stringify(file)])));
  const { format, version, ...sections } = file;
  expect(onThisDevice()).toEqual({
    ...Object.fromEntries(SECTIONS.map(({ name }) => [name, {}])),
    ...sections,
  });
});

test("another go at a day is kept apart, once, whichever way the files go", () => {
  const id = "casual:2028-02-28";
  const other = { ...turns[id], throws: [[6, 6, 2, 4]], holds: [] };
  importProgress({ turns: { [id]: other } });
  expect(importProgress({ turns })).toMatchObject({ turns: 4, uncounted: 1 });
  const here = onThisDevice();
  expect([here.turns[id], Object.values(here.uncountedTurns)]).toEqual([other, [turns[id]]]);
  expect(importProgress({ turns })).toMatchObject({ turns: 0, uncounted: 0 });

  storage.clear();
  importProgress({ turns });
  importProgress(here);
  expect(onThisDevice().turns).toEqual(turns);
  expect(Object.values(onThisDevice().uncountedTurns)).toEqual([other]);
});

test.each(["late", "on time"])(
  "a go on its day counts over a late one, with the %s one first",
  (first) => {
    const day = "2027-02-20";
    const go = (solved, at) => ({
      puzzles: { [day]: { columns: [0, 0, 0, 0, solved], solved, at } },
    });
    const goes = [go(1, Date.now()), go(2, Date.parse(day))];
    for (const each of first === "late" ? goes : goes.toReversed()) importProgress(each);
    const { counted, uncounted } = puzzleGoes.read();
    expect([[...streakDays(counted)], counted[day].solved]).toEqual([[day], 2]);
    expect(Object.values(uncounted)).toMatchObject([{ day, solved: 1 }]);
  },
);

const [matchId] = Object.keys(ladder);

test.each([
  ["save", "{junk"],
  ["entry", JSON.stringify({ version: 1, data: { [matchId]: { moves: 7 } } })],
])("an import over a damaged %s changes nothing until it may replace it", (_, damage) => {
  storage.set("dicehall.ladder", damage);
  expect(importProgress({ turns, ladder })).toEqual({ cause: "damagedSave" });
  expect([...storage]).toEqual([["dicehall.ladder", damage]]);
  expect(importProgress({ turns, ladder }, true)).toEqual({
    turns: 5,
    matches: 2,
    uncounted: 0,
    others: 0,
  });
  expect(stored("ladder")).toEqual(ladder);
  expect(storageProblem.read()).toBe(null);
});

test("an import never replaces a newer version's save, nor one that it adds nothing to", () => {
  storage.set("dicehall.games", "{junk");
  storage.set("dicehall.ladder", '{"version": 2}');
  expect(importProgress({ turns, ladder }, true)).toEqual({ cause: "newerSave" });
  expect(importProgress({ turns, games: {} }, true)).toMatchObject({ turns: 5 });
  expect(storage.get("dicehall.games")).toBe("{junk");
});

test("a storage that is nearly full says so while it still saves", () => {
  quota = 100_000;
  recordTurn("casual", "2027-03-01", "2027-03-01", { throws: [[1, 2, 3, 4]], holds: [] });
  expect(Object.keys(stored("turns"))).toEqual(["casual:2027-03-01"]);
  expect(storageProblem.read()).toBe("short");
  quota = 0;
  recordTurn("casual", "2027-03-02", "2027-03-02", { throws: [[1, 2, 3, 4]], holds: [] });
  expect(storageProblem.read()).toBe("unavailable");
});

test("making room saves what had found none, and takes the warning away", () => {
  const turn = { throws: [[1, 2, 3, 4]], holds: [] };
  for (let n = 0; n < 20; n++) recordTurn("practice", "x".repeat(30_000) + n, "2027-03-01", turn);
  quota = storage.get("dicehall.turns").length + 50;
  ladderResults.update(() => ladder);
  expect(storageProblem.read()).toBe("unavailable");
  makeRoom(spareRecords());
  expect([stored("ladder"), storageProblem.read()]).toEqual([ladder, null]);
});

test("making room, however often, leaves what streaks and unlocks rest on", () => {
  importProgress(everything);
  const times = spareRecords().map(({ at }) => at);
  makeRoom(spareRecords());
  expect(Math.min(...spareRecords().map(({ at }) => at))).toBeGreaterThanOrEqual(
    Math.max(...times),
  );
  while (spareRecords().length > 0) makeRoom(spareRecords());
  const kept = Object.entries(turns).filter(([id]) => !id.startsWith("practice:"));
  const emptied = { turns: Object.fromEntries(kept), games: {}, tableGames: {} };
  expect(onThisDevice()).toEqual({ ...everything, ...emptied });
});
