import { expect, test } from "vitest";
import { type Counts, standingAt } from "./standing";

const COUNTS: Counts = [
  [20, 1],
  [30, 2],
  [40, 1],
];

test("equal scores share a rank", () => {
  expect([40, 30, 20].map((score) => standingAt(COUNTS, score))).toEqual([
    { rank: 1, players: 4 },
    { rank: 2, players: 4 },
    { rank: 4, players: 4 },
  ]);
});

test("a score that the counts lack takes its place among them", () => {
  expect(standingAt(COUNTS, 11)).toEqual({ rank: 5, players: 5 });
  expect(standingAt([], 49)).toEqual({ rank: 1, players: 1 });
});
