import { expect, test } from "vitest";
import { returnAddress, signInPath } from "./returnPath";

const origin = "https://hall.example";
const after = (next: string) =>
  returnAddress(new URL(`/me?next=${encodeURIComponent(next)}`, origin));

test.each(["/anyone", "/friends?game=knucklebones", "/knucklebones/puzzles#2027-03-01/2"])(
  "a sign-in from %j comes back to it, and tells the server no fragment",
  (here) => {
    const link = new URL(signInPath(new URL(here, origin)), origin);
    expect(returnAddress(link)).toBe(origin + here);
    expect(link.searchParams.get("next")).toBe(here.split("#")[0]);
  },
);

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
