import { expect, test } from "vitest";
import { initialOf } from "./Avatar";

test.each([
  ["ana", "A"],
  ["e\u0301lodie", "E\u0301"],
  ["ßeta", "ß"],
  ["_the_king", "T"],
  ["<b>", "B"],
  ["7up", "7"],
  ["李雷", "李"],
  ["שרה", "ש"],
  ["किरण", "कि"],
  ["𐐨na", "𐐀"],
  ["👩‍👩‍👧🎲", "👩‍👩‍👧"],
])("the initial of %s is %s", (nickname, initial) => {
  expect(initialOf(nickname)).toBe(initial);
});
