import { expect, test } from "vitest";
import { pathOnSite } from "./links";

const SITE = "https://dice.test";

test("a path on this site is a way back, with its fragment", () => {
  expect(pathOnSite("/knucklebones/puzzles#2", SITE)).toBe("/knucklebones/puzzles#2");
});

test.each([
  null,
  "",
  "puzzles",
  "https://other.test/",
  "//other.test",
  "/\\other.test",
  "/.//x",
  "//",
])("%j is no way back", (address) => expect(pathOnSite(address, SITE)).toBeNull());
