import { expect, test } from "vitest";
import { readField, withField } from "./useInAddress";

test.each([
  ["", "2027-03-01", "#day=2027-03-01"],
  ["#boards", "2027-03-01", "#boards&day=2027-03-01"],
  ["#boards).", "2027-03-01", "#boards&day=2027-03-01"],
  ["#club/puzzles&day=junk&today=1", "2027-03-01", "#club/puzzles&today=1&day=2027-03-01"],
  ["#boards&day=2027-03-01", null, "#boards"],
  ["#day=2027-03-01", null, ""],
])("in %j, the day %j gives %j and is read back", (hash, day, changed) => {
  expect(withField(hash, "day", day)).toBe(changed);
  expect(readField(changed, "day")).toBe(day);
});

test("a field is read past a chat's punctuation and a broken escape", () => {
  expect(readField("#%E0%&day=2027-03-01).", "day")).toBe("2027-03-01");
});
