import { afterEach, expect, test, vi } from "vitest";
import { noteServerTime, serverNow } from "./clock";

afterEach(() => vi.useRealTimers());

test("an answer that was overtaken does not turn the clock back, but a corrected clock does", () => {
  vi.useFakeTimers();
  noteServerTime("2027-03-11T12:00:08Z");
  noteServerTime("2027-03-11T12:00:01Z");
  expect(serverNow()).toBe(Date.parse("2027-03-11T12:00:08Z"));
  noteServerTime("2027-03-01T12:00:00Z");
  expect(serverNow()).toBe(Date.parse("2027-03-01T12:00:00Z"));
});
