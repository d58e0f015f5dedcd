import { expect, test } from "vitest";
import { ratingChangeOf } from "./ratingChange";

const finished = (winner, performance, change, fields = {}) => ({
  you: 1,
  winner,
  resigned: null,
  seats: [{ guest: true }, { performance, rating_change: change, rating_after: 1600 + change }],
  ...fields,
});

test.each([
  ["above", finished(1, 1800, 8)],
  ["below", finished(0, 1400, -8)],
  ["below", finished("draw", 1400, -8)],
  ["forfeit", finished(0, 1000, -24, { timed_out: 1 })],
  ["forfeit", finished(0, 1000, -24, { resigned: 1 })],
  ["forfeit", finished(0, 1900, 0, { resigned: 1 })],
  ["belowInVictory", finished(1, 1400, -8)],
  ["aboveInDefeat", finished(0, 1800, 8)],
  ["above", finished("draw", 1800, 8)],
  ["noStake", finished(1, null, 0, { resigned: 0 })],
  ["steady", finished(1, 1605, 0)],
  ["steady", finished(0, 1595, 0)],
  ["steady", finished("draw", 1605, 0)],
])("a change is put down to %s", (cause, match) => {
  expect(ratingChangeOf(match)).toMatchObject({ cause, before: 1600 });
});

test.each([
  [3, 2000, true],
  [50, 2000, false],
  [0, null, false],
  [null, 2000, false],
])("a stake of %s, with a performance of %s, is slight: %s", (stake, performance, slight) => {
  const match = finished(1, performance, 1);
  Object.assign(match.seats[1], { stake });
  expect(ratingChangeOf(match)).toMatchObject({ slight });
});

test("a guest and an onlooker have no change", () => {
  expect(ratingChangeOf(finished(1, 1800, 8, { you: 0 }))).toBeNull();
  expect(ratingChangeOf(finished(1, 1800, 8, { you: null }))).toBeNull();
});
