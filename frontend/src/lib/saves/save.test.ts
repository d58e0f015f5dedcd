import * as v from "valibot";
import { beforeEach, expect, test, vi } from "vitest";
import { createSave, storageProblem } from "./save";

vi.mock("../prerendering", () => ({ prerendering: false }));
vi.stubGlobal("addEventListener", () => {});

let text = null;
vi.stubGlobal("localStorage", {
  getItem: () => text,
  setItem: (_, written) => {
    text = written;
  },
});
beforeEach(() => storageProblem.update(() => null));

function saveHolding(envelope, format) {
  text = JSON.stringify(envelope);
  return createSave({ name: "trial", ...format });
}

const game = { schema: v.object({ score: v.number() }), initial: { score: 0 } };
const games = { schema: v.record(v.string(), game.schema), initial: {}, perEntry: true };
const options = {
  schema: v.object({ theme: v.picklist(["dark", "light"]), sound: v.boolean() }),
  initial: { theme: "dark", sound: true },
  perEntry: true,
};

test("unknown fields survive a rewrite, in the envelope too", () => {
  const save = saveHolding({ version: 1, by: "b7", data: { score: 1, more: { x: [1] } } }, game);
  save.update((old) => ({ ...old, score: 2 }));
  expect(JSON.parse(text)).toEqual({ version: 1, by: "b7", data: { score: 2, more: { x: [1] } } });
});

test.each([
  [1, 7],
  [2, { points: 7 }],
  [3, { score: 7 }],
])("version %i is upgraded, and stored as the latest at the next write", (version, data) => {
  const upgrades = [(points) => ({ points }), ({ points }) => ({ score: points })];
  const save = saveHolding({ version, data }, { ...game, upgrades });
  expect(save.read()).toEqual({ score: 7 });
  expect(JSON.parse(text)).toEqual({ version, data });
  save.update(() => ({ score: 8 }));
  expect(JSON.parse(text)).toEqual({ version: 3, data: { score: 8 } });
});

test.each([
  ["newer", { version: 2, data: { score: 1 } }, game],
  ["newer", { version: 2, data: {} }, games],
  ["unreadable", { version: 0, data: { score: 1 } }, game],
  ["unreadable", { version: "1", data: { score: 1 } }, game],
  ["unreadable", { version: 1, data: { score: "one" } }, game],
  ["unreadable", { version: 1, data: [{ score: 1 }] }, games],
  ["unreadable", { version: 1, data: null }, games],
  ["unreadable", { version: 1, data: null }, { ...game, upgrades: [(old) => old.game] }],
  ["unreadable", null, game],
])("a save that is %s is left alone, and play goes on in memory (%#)", (why, envelope, format) => {
  const save = saveHolding(envelope, format);
  expect(save.read()).toEqual(format.initial);
  save.update(() => ({ played: true }));
  expect(save.read()).toEqual({ played: true });
  expect(text).toBe(JSON.stringify(envelope));
  expect(storageProblem.read()).toBe(why);
});

test("an unreadable entry is skipped and never overwritten, while the rest change", () => {
  const odd = { b: { score: "gold" }, constructor: 5, prototype: 6 };
  const save = saveHolding({ version: 1, data: { a: { score: 1 }, ...odd } }, games);
  expect(save.read()).toEqual({ a: { score: 1 } });
  expect(save.unreadableKeys()).toEqual(["b", "constructor", "prototype"]);
  save.update(() => ({ b: { score: 2 }, c: { score: 3 } }));
  save.update((old) => ({ ...old, b: { score: 4 } }));
  expect(JSON.parse(text).data).toEqual({ c: { score: 3 }, ...odd });
  expect(storageProblem.read()).toBe(null);
});

test("an unknown choice reads as the default, and stays until the player changes it", () => {
  const save = saveHolding({ version: 1, data: { theme: "sepia" } }, options);
  expect(save.read()).toEqual({ theme: "dark", sound: true });
  save.update((old) => ({ ...old, sound: false }));
  expect(JSON.parse(text).data).toEqual({ theme: "sepia", sound: false });
  save.update((old) => ({ ...old, theme: "light" }));
  expect(JSON.parse(text).data).toEqual({ theme: "light", sound: false });
});
