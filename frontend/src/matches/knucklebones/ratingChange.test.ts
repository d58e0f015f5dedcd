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
  ["winnerKeeps", finished(1, 1400, 0)],
  ["loserKeeps", finished(0, 1800, 0)],
  ["steady", finished(1, 1605, 0)],
  ["steady", finished(0, 1595, 0)],
  ["steady", finished("draw", 1605, 0)],
])("a change is put down to %s", (cause, match) => {
  expect(ratingChangeOf(match)).toMatchObject({ cause, before: 1600 });
});

test("a guest and an onlooker have no change", () => {
  expect(ratingChangeOf(finished(1, 1800, 8, { you: 0 }))).toBeNull();
  expect(ratingChangeOf(finished(1, 1800, 8, { you: null }))).toBeNull();
});
