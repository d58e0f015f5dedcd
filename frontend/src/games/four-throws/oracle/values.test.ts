import { expect, test } from "vitest";
import { bestAverage, bestChoice, costOfChoice, expectedScore, rankChoices } from "./values";

test.each([
  [1, "20.08796"],
  [2, "25.28440"],
  [3, "28.72196"],
  [4, "31.36943"],
])("best play with %i throws averages %s", (throws, average) => {
  expect(bestAverage(throws).toFixed(5)).toBe(average);
});

test.each([
  [[1, 1, 1, 1], 3, "bank", "29.0000"],
  [[4, 4, 4, 2], 3, [0, 1, 2], "34.9815"],
  [[3, 3, 5, 5], 3, [2, 3], "32.1188"],
  [[2, 2, 4, 6], 3, [3], "30.2347"],
  [[3, 4, 5, 5], 1, [2, 3], "26.0278"],
  [[5, 5, 6, 6], 1, "bank", "32.0000"],
  [[1, 2, 4, 6], 0, "bank", "13.0000"],
])("%j with %i throws left: %j is best, for %s", (roll, left, choice, expected) => {
  const best = bestChoice(roll, left);
  expect([best.choice, best.expected.toFixed(4)]).toEqual([choice, expected]);
});

test("holding nothing starts a shorter turn afresh", () => {
  expect(expectedScore([1, 1, 1, 1], 3, [])).toBe(bestAverage(3));
});

test("a choice costs what it falls short of the best one by", () => {
  for (const roll of [
    [5, 5, 1, 2],
    [6, 3, 5, 4],
    [2, 6, 2, 4],
    [1, 1, 1, 1],
  ] as const) {
    for (const throwsLeft of [1, 2, 3]) {
      const ranked = rankChoices(roll, throwsLeft);
      expect(costOfChoice(roll, throwsLeft, ranked[0].choice)).toBe(0);
      for (const { choice, expected } of ranked) {
        expect(costOfChoice(roll, throwsLeft, choice)).toBeCloseTo(
          ranked[0].expected - expected,
          9,
        );
      }
    }
  }
});
