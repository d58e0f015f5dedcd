import { expect, test } from "vitest";
import { bestOfRound, biggestClimb, standingsOf } from "./order";

/** Each player is their scores, and perhaps what else is special about them. */
function party(entries, fields = {}) {
  const players = entries.map(([scores, more], seat) => {
    const total = scores.reduce((sum, score) => sum + score, 0);
    return { seat, scores, total, since: 1, left: false, ...more };
  });
  const ranked = players.filter(({ removed }) => !removed);
  const rankOf = (player) => 1 + ranked.filter(({ total }) => total > player.total).length;
  const placed = players.map((each) => ({ rank: each.removed ? null : rankOf(each), ...each }));
  const round = entries[0][0].length;
  return { status: "between", round, tables: [], players: placed, ...fields };
}

const lines = (given) =>
  standingsOf(given).map(({ player, rank, moved }) => [player.seat, rank, moved]);
const best = (given) => bestOfRound(given).map(({ seat }) => seat);

test("nobody has moved after one round, and equal totals keep the order of seats", () => {
  expect(lines(party([[[10]], [[20]], [[20]]]))).toEqual([
    [1, 1, 0],
    [2, 1, 0],
    [0, 3, 0],
  ]);
});

test("moves are those of the last closed round, even while the next is played", () => {
  const closed = party([[[10, 30]], [[20, 10]], [[15, 10]]]);
  expect(lines(closed)).toEqual([
    [0, 1, 2],
    [1, 2, -1],
    [2, 3, -1],
  ]);
  const playing = party([[[10, 30, null]], [[20, 10, null]], [[15, 10, 40]]], {
    status: "playing",
  });
  expect(lines(playing)).toEqual([
    [2, 1, -1],
    [0, 2, 2],
    [1, 3, -1],
  ]);
  expect(best(playing)).toEqual([0]);
});

test("a latecomer climbs from nowhere, and an awarded score is never the best", () => {
  const late = party([[[10, 12]], [[10, 30], { since: 2 }]]);
  expect(lines(late)[0]).toEqual([1, 1, 0]);
  expect(best(party([[[10]], [[10], { since: 2 }]]))).toEqual([0]);
});

test("the removed, and those who left without playing, are neither listed nor best", () => {
  const given = party([
    [[30], { removed: true }],
    [[null], { left: true }],
    [[9], { left: true }],
  ]);
  expect(lines(given)).toEqual([[2, 1, 0]]);
  expect(best(given)).toEqual([2]);
});

test("in Knucklebones the best are the winners, without the bye", () => {
  const entries = [[[1], { match: "m" }], [[0], { match: "m" }], [[1]]];
  expect(best(party(entries, { tables: [{ match: "m" }] }))).toEqual([0]);
});

test("before a round has closed, nobody is best", () => {
  expect(best(party([[[20]], [[null]]], { status: "playing" }))).toEqual([]);
});

test("equal climbs are shared, and keeping a place is no climb", () => {
  const { climbers, climb } = biggestClimb(party([[[30, 0]], [[20, 20]], [[10, 25]]]));
  expect([climbers.map(({ seat }) => seat), climb]).toEqual([[1, 2], 1]);
  expect(biggestClimb(party([[[30, 10]], [[20, 10]]])).climbers).toEqual([]);
});
