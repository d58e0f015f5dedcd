import { expect, test, vi } from "vitest";
import { accuracyOf, awardsOf, bestPlayers, formatApart, kindestDice } from "./awards";

vi.mock("../../../lib/prerendering", () => ({ prerendering: true }));

const stayed = { rank: 1, since: 1, scores: [20, 20, 20], left: false, cost: 2, luck: 1 };
const partyOf = (...players) => ({
  game: "four-throws",
  rounds: 3,
  players: players.map((player, seat) => ({ ...stayed, ...player, seat })),
});
const seats = (players) => players.map(({ seat }) => seat);

test("the lowest cost plays best, and equals share the award", () => {
  const party = partyOf({}, { cost: 0.5 }, { cost: 0.51 }, { cost: 0.5 }, { cost: null });
  expect(seats(bestPlayers(party))).toEqual([1, 3]);
});

test.each([
  ["left after one round", { left: true, scores: [49, null, null] }, 0],
  ["left during the second", { left: true, scores: [49, 20, null] }, 0],
  ["came for the last round", { since: 3 }, 0],
  ["was removed", { rank: null, left: true, removed: true }, 0],
  ["missed only the first round", { since: 2 }, 1],
  ["left at the very end", { left: true }, 1],
  ["was removed after the end", { since: 2, left: true, removed: true }, 1],
])("against a flawless, lucky player who %s", (_, other, winner) => {
  const party = partyOf({}, { cost: 0, luck: 17, ...other });
  expect(seats(bestPlayers(party))).toEqual([winner]);
  expect(seats(kindestDice(party))).toEqual([winner]);
});

test("no award goes to someone who has no figure", () => {
  const party = partyOf({ cost: null, luck: null }, { cost: null, luck: null });
  expect([bestPlayers(party), kindestDice(party)]).toEqual([[], []]);
});

test.each(["four-throws", "knucklebones"])("in %s, accuracy falls as cost rises", (game) => {
  const [perfect, close, worse] = [0, 9.99, 10].map((cost) => accuracyOf({ game }, { cost }));
  expect(perfect).toBe(1);
  expect(close).toBeGreaterThan(worse);
  expect(new Set(formatApart([close, worse])).size).toBe(2);
});

test("accuracies get decimals only where they would look alike", () => {
  expect(formatApart([0.849, 0.791, 0.791])).toEqual(["84%", "79%", "79%"]);
  expect(formatApart([0.8491, 0.8412])).toEqual(["84.9%", "84.1%"]);
});

test("luck is told to one decimal", () => {
  const [, { players, figure }] = awardsOf(partyOf({}, { luck: 2.37 }));
  expect(players.map(figure)).toEqual(["+2.4 points a turn"]);
});
