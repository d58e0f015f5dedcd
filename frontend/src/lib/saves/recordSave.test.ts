import * as v from "valibot";
import { expect, test, vi } from "vitest";
import { createRecordSave } from "./recordSave";

vi.mock("../prerendering", () => ({ prerendering: false }));
const stored = vi.hoisted(() => {
  const items = new Map();
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("localStorage", {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
  });
  return items;
});

test("a record with a wrong id or a wrong value is set aside, and written back", () => {
  const data = { "2027-03-01": 1, someday: 2, "2027-03-02": "three" };
  stored.set("dicehall.trial", JSON.stringify({ version: 1, data }));
  const id = v.pipe(v.string(), v.isoDate());
  const save = createRecordSave("trial", v.number(), { id, lasting: false });
  expect(save.read()).toEqual({ "2027-03-01": 1 });
  expect(save.unreadableKeys()).toEqual(["someday", "2027-03-02"]);
  save.add("2027-03-03", 4);
  expect(JSON.parse(stored.get("dicehall.trial")).data).toEqual({ ...data, "2027-03-03": 4 });
});
