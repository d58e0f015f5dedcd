import { expect, test } from "vitest";
import { returnAddress } from "./returnPath";

const origin = "https://hall.example";
const after = (next: string) =>
  returnAddress({ origin, search: `?next=${encodeURIComponent(next)}` });

test.each(["/m/abc", "/friends?game=knucklebones#new", "/"])("%j is returned to", (next) => {
  expect(after(next)).toBe(origin + next);
});

test.each([
  "https://elsewhere.example/",
  "//elsewhere.example",
  "/\\elsewhere.example",
  "/\t/elsewhere.example",
  "javascript:void 0",
  "//",
  "/m/../api/v1/me",
  "",
])("%j is ignored", (next) => {
  expect(after(next)).toBeNull();
});

test("a path that only looks like a host once tidied stays on the site", () => {
  expect(new URL(after("/.//elsewhere.example") ?? "").origin).toBe(origin);
});
