import { expect, test } from "vitest";
import type { PlayedTurn } from "../../../games/four-throws/saves/turns";
import { addDays } from "../../../lib/days";
import { nextMonth, previousMonth, weeksOf } from "./Calendar";
import { accuracyOverTime, averageScore, dailyScores, scoreSpread } from "./summary";

const banked = (mode, day, roll): PlayedTurn => ({ mode, day, throws: [roll], holds: [] });
const perfect = banked("ranked", "2027-03-01", [6, 6, 6, 6]);
const hasty = banked("casual", "2027-03-01", [1, 2, 4, 6]);
const practice = banked("practice", "2027-03-02", [1, 2, 4, 6]);

test("scores are counted and averaged over every mode", () => {
  expect(averageScore(scoreSpread([perfect, hasty, practice]))).toBe(25);
  expect(scoreSpread([perfect, hasty, practice])).toEqual([
    { at: 49, count: 1 },
    { at: 13, count: 2 },
  ]);
});

test("the calendar has each day's better daily, and no practice", () => {
  expect([...dailyScores([perfect, hasty, practice])]).toEqual([["2027-03-01", 49]]);
});

test("banking four sixes is perfect, and banking 13 is far from it", () => {
  const accuracies = accuracyOverTime([perfect, practice], 20).map(({ accuracy }) => accuracy);
  expect(accuracies).toEqual([1, expect.closeTo(0.05, 1)]);
});

test.each([0, 1, 19, 20, 21, 333])("%i days of play each fall in one period, in order", (days) => {
  const turns = Array.from({ length: days }, (_, n) => ({ ...hasty, day: addDays(hasty.day, -n) }));
  const periods = accuracyOverTime(turns, 20);
  expect(periods).toHaveLength(Math.min(days, 20));
  expect(periods.reduce((sum, { turns }) => sum + turns, 0)).toBe(days);
  expect(periods.map(({ first }) => first)).toEqual(periods.map(({ first }) => first).sort());
});

test("months step over a short one and over the new year", () => {
  expect(nextMonth("2027-02-01")).toBe("2027-03-01");
  expect(previousMonth("2028-01-01")).toBe("2027-12-01");
});

test.each([
  ["2028-02-01", 1, "2028-01-31", "2028-03-05"],
  ["2028-02-01", 7, "2028-01-30", "2028-03-04"],
  ["2027-02-01", 1, "2027-02-01", "2027-02-28"],
])("the weeks of %s from weekday %i run from %s to %s", (month, weekday, first, last) => {
  const days = weeksOf(month, weekday).flat();
  expect([days[0], days.at(-1)]).toEqual([first, last]);
});
