import { beforeEach, expect, test, vi } from "vitest";

const saves = vi.hoisted(() => new Map());
const ownNames = vi.hoisted(() => []);
vi.mock("./lib/prerendering", () => ({ prerendering: false }));
vi.mock("./lib/saves/save", async (original) => {
  const real = await original<typeof import("./lib/saves/save")>();
  function createSave(format, key) {
    const save = real.createSave(format, key);
    saves.set(`dicehall.${format.name}`, { ...save, upgrades: format.upgrades ?? [] });
    return save;
  }
  return { ...real, createSave };
});

vi.mock("./lib/saves/ownSave", async (original) => {
  const real = await original<typeof import("./lib/saves/ownSave")>();
  function createOwnSave(format) {
    const save = real.createOwnSave(format);
    save.of("nobody"); // A person's save is made when it is first wanted.
    ownNames.push(format.name);
    return save;
  }
  return { createOwnSave };
});

const storage = new Map();
vi.stubGlobal("localStorage", {
  getItem: (key) => storage.get(key) ?? null,
  setItem: (key, text) => storage.set(key, text),
});
vi.stubGlobal("addEventListener", () => {});
vi.stubGlobal("document", { documentElement: { lang: "en" } });
vi.stubGlobal("navigator", { languages: ["en"] });
beforeEach(() => storage.clear());

const modules = import.meta.glob(["./**/saves{/*,}.ts", "./ui/settings.ts", "!./**/*.test.ts"]);
for (const load of Object.values(modules)) await load();

const released = import.meta.glob("../../tests/fixtures/saves-*.json", {
  eager: true,
  import: "default",
});
const unreleased = import.meta.glob("../../tests/fixtures/unreleased/saves/*.json", {
  eager: true,
  import: "default",
});
const samples = [
  ...Object.values(released).flatMap(Object.entries),
  ...Object.entries(unreleased).map(([path, sample]) => [
    path.replace(/.*\/(.*)\.json/, "dicehall.$1"),
    sample,
  ]),
].map(([key, { version, data }]) => ({ key, version, data }));

const store = (key, version, data) => storage.set(key, JSON.stringify({ version, data }));
const stored = (key) => JSON.parse(storage.get(key)).data;
const sampleOf = (key) => structuredClone(samples.find((sample) => sample.key === key).data);

test.each([...saves.keys()])("%s has a sample of its present version", (key) => {
  const versions = samples.filter((sample) => sample.key === key).map(({ version }) => version);
  expect(versions).toContain(saves.get(key).upgrades.length + 1);
});

test("the list by which a set is moved and removed names every save of a person", async () => {
  const { OWN_SAVES } = await import("./features/progress/records/sections");
  expect(new Set(ownNames)).toEqual(new Set(OWN_SAVES));
});

test.each(samples)("$key opens whole from version $version", ({ key, version, data }) => {
  store(key, version, data);
  const { read, unreadableKeys, upgrades } = saves.get(key);
  const upgraded = upgrades.slice(version - 1).reduce((old, step) => step(old), data);
  expect(unreadableKeys()).toEqual([]);
  expect({ data: read() }).toMatchObject({ data: upgraded });
});

test("a move in a turn keeps what a newer version noted on it", async () => {
  const { saveSoloTurn } = await import("./games/four-throws/saves/solo");
  const turn = { ...sampleOf("dicehall.casual"), mood: "bold" };
  store("dicehall.casual", 1, turn);
  saveSoloTurn("casual", turn.id, turn.day, { holds: [[0, 2], [1]], finished: false }, false);
  expect(stored("dicehall.casual")).toEqual({ ...turn, holds: [[0, 2], [1]] });
});

test("a new turn is recorded beside turns of a newer version's making", async () => {
  const { recordTurn, playedTurns } = await import("./games/four-throws/saves/turns");
  const turns = sampleOf("dicehall.turns");
  turns["casual:2028-02-29"].device = "b7";
  turns["marathon:1"] = { mode: "marathon" };
  store("dicehall.turns", 1, turns);
  recordTurn("practice", "new", "2028-03-02", { throws: [[1, 2, 3, 4]], holds: [] });
  expect(stored("dicehall.turns")).toMatchObject({ ...turns, "practice:new": { holds: [] } });
  expect(playedTurns.unreadableKeys()).toEqual(["marathon:1"]);
});

test("a new line-up keeps what a newer version noted on the table", async () => {
  const { changeTable } = await import("./games/four-throws/saves/table");
  const table = { ...sampleOf("dicehall.table"), cloth: "red" };
  store("dicehall.table", 1, table);
  changeTable(table, { names: ["A", "B"], rounds: 3, dice: "real", turns: [] });
  expect(stored("dicehall.table")).toMatchObject({ names: ["A", "B"], cloth: "red" });
});
