import { expect, test } from "vitest";
import { lingeringGame } from "./series";

const finished = [{ name: "the first game" }];

test.each([
  [1, 0, true],
  [1, 1, false],
  [0, 1, true],
  [0, 2, false],
  [null, 1, true],
  [null, 2, false],
])(
  "seat %s, %i drops into a game that seat 1 opens: the last lingers, %s",
  (seat, drops, stays) => {
    const current = { first: 1, moves: Array(drops).fill({}) };
    expect(lingeringGame({ finished, current }, seat)).toBe(stays ? finished[0] : null);
  },
);

test("a match's last game stays on the table", () => {
  expect(lingeringGame({ finished, current: null }, 0)).toBe(finished[0]);
});
