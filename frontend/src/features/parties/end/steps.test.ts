import { expect, test } from "vitest";
import { stepsOf, tiedForTheWin } from "./steps";

const ranking = (ranks, totals = []) => ({
  players: ranks.map((rank, seat) => ({ seat, rank, total: totals[seat] })),
});
const seats = (players) => players.map(({ seat }) => seat).join("");

test.each([
  [
    [3, 1, 2, 4],
    ["1 middle 1", "2 left 2", "3 right 0"],
  ],
  [
    [2, 1],
    ["1 middle 1", "2 left 0"],
  ],
  [
    [2, 1, 2, 2, 5],
    ["1 middle 1", "2 left 02", "2 right 3"],
  ],
  [
    [1, 2, 3, 3],
    ["1 middle 0", "2 left 1", "3 right 23"],
  ],
  [[null, 1], ["1 middle 1"]],
  [[null, null], []],
])("the ranks %j stand as %j", (ranks, expected) => {
  const shown = stepsOf(ranking(ranks)).map(
    ({ rank, side, players }) =>
      `${rank} ${["left", "middle", "right"][side + 1]} ${seats(players)}`,
  );
  expect(shown).toEqual(expected);
});

test("a tie for the win lists the winner first, and nobody who was removed", () => {
  expect(seats(tiedForTheWin(ranking([2, null, 1, 3], [2, 2, 2, 1])))).toBe("20");
  expect(tiedForTheWin(ranking([2, null, 1, 3], [1, 2, 2, 1]))).toEqual([]);
});
