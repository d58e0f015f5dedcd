import * as v from "valibot";
import { expect, test } from "vitest";
import { playedTurns } from "./turns";

const ROLL = [1, 2, 3, 6];
const turn = (roll, hold) => ({
  a: { mode: "practice", day: "2027-03-01", throws: [ROLL, roll], holds: [hold] },
});

test("a turn of whole rolls and legal holds is a record", () => {
  expect(v.is(playedTurns.schema, turn(ROLL, [0, 3]))).toBe(true);
});

test.each([[[1, 2, 3]], [[...ROLL, 1]], [[1, 2, 3, 7]], [[1, 2, 3, "4"]], ["1234"], [null]])(
  "%j is no roll",
  (roll) => expect(v.is(playedTurns.schema, turn(roll, []))).toBe(false),
);

test.each([[[0, 1, 2, 3]], [[0, 0]], [[4]], [["0"]], ["0"], [null]])("%j is no hold", (hold) => {
  expect(v.is(playedTurns.schema, turn(ROLL, hold))).toBe(false);
});
