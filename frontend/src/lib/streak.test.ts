import { expect, test } from "vitest";
import { bestStreak, currentStreak, dailyDays } from "./streak";

const leap = new Set(["2028-02-28", "2028-02-29", "2028-03-01"]);

test.each([
  ["2028-03-01", 3],
  ["2028-03-02", 3],
  ["2028-03-03", 0],
])("on %s, three days over the leap day are a streak of %i", (today, streak) => {
  expect(currentStreak(leap, today)).toBe(streak);
});

test("missing the leap day breaks the streak", () => {
  expect(currentStreak(new Set(["2028-02-28", "2028-03-01"]), "2028-03-01")).toBe(1);
});

test("the best streak is the longest run, wherever it lies", () => {
  expect(
    bestStreak(new Set(["2029-01-01", ...leap, "2028-12-31", "2027-05-05"]), "2030-01-01"),
  ).toBe(3);
  expect(bestStreak(new Set(), "2030-01-01")).toBe(0);
});

test.each([
  ["2028-02-27", 0],
  ["2028-02-29", 2],
  ["2028-03-01", 3],
])("on %s, days still to come leave streaks of %i", (today, streak) => {
  expect([currentStreak(leap, today), bestStreak(leap, today)]).toEqual([streak, streak]);
});

test("either daily counts, once a day, and no other mode does", () => {
  const days = dailyDays({
    a: { mode: "casual", day: "2027-03-01" },
    b: { mode: "ranked", day: "2027-03-01" },
    c: { mode: "ranked", day: "2027-03-02" },
    d: { mode: "practice", day: "2027-03-03" },
    e: { mode: "match", day: "2027-03-03" },
  });
  expect([...days]).toEqual(["2027-03-01", "2027-03-02"]);
});
