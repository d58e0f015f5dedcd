import { expect, test } from "vitest";
import { makePosition } from ".";
import { parsePosition } from "./notation";

test("a position lists the mover's tray, the other tray and the die", () => {
  expect(parsePosition("35-0-66 2-44-0 5")).toEqual({
    ok: true,
    position: { mine: [[3, 5], [], [6, 6]], theirs: [[2], [4, 4], []], die: 5 },
  });
});

test.each([
  "  35-0-66   2-44-0\t5\r\n",
  "\uFEFF35-0-66 2-44-0 5",
  "35 - 0 - 66, 2 - 44 - 0, 5",
  "35–0–66 2–44–0 5",
  "35-0-66_2-44-0_5",
  "35-0-66+2-44-0+5",
])("%j is read as the same position", (text) => {
  expect(makePosition(parsePosition(text).position)).toBe("35-0-66 2-44-0 5");
});

test.each([
  ["", { kind: "shape" }],
  ["0-0-0 0-0-0", { kind: "shape" }],
  ["0-0-0 0-0-0,", { kind: "shape" }],
  ["0-0 0-0-0-0 1", { kind: "shape" }],
  ["1--2 0-0-0 1", { kind: "shape" }],
  ["0-0-0 0-0-0 1 2", { kind: "shape" }],
  [`${"1".repeat(1000)}-0-0 0-0-0 1`, { kind: "shape" }],
  ["17-0-0 0-0-0 1", { kind: "face", found: "7" }],
  ["0-0-0 10-0-0 1", { kind: "face", found: "0" }],
  ["0-x-0 0-0-0 1", { kind: "face", found: "x" }],
  ["0-0-0 0-0-0 0", { kind: "die", found: "0" }],
  ["0-0-0 0-0-0 12", { kind: "die", found: "12" }],
  ["0-0-0 0-1234-0 1", { kind: "overfull", side: "theirs", column: 1 }],
  ["0-0-15 0-0-52 1", { kind: "shared-face", column: 2, face: 5 }],
  ["111-222-333 0-0-4 1", { kind: "finished", side: "mine" }],
  ["0-0-4 111-222-333 1", { kind: "finished", side: "theirs" }],
])("refusal %# names its reason", (text, fault) => {
  expect(parsePosition(text)).toEqual({ ok: false, fault });
});
