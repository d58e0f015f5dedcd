import { expect, test } from "vitest";
import { addDays, dayAt, endOf, isDay } from "./days";

test("a day ends at midnight UTC, whatever the local time", () => {
  expect(dayAt(Date.parse("2027-03-02T13:59:59+14:00"))).toBe("2027-03-01");
  expect(dayAt(Date.parse("2027-03-01T13:00:00-11:00"))).toBe("2027-03-02");
  expect(endOf("2027-03-28")).toBe(Date.parse("2027-03-29T00:00:00Z"));
});

test("days step over a leap day", () => {
  expect([1, 2].map((days) => addDays("2028-02-28", days))).toEqual(["2028-02-29", "2028-03-01"]);
});

test.each(["2027-02-29", "2027-3-1", "yesterday", ""])("%j is no day", (text) => {
  expect(isDay(text)).toBe(false);
});
