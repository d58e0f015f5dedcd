import { expect, test } from "vitest";
import { beforeComputersDrop, lingeringGame } from "./series";

const finished = [{ name: "the first game" }];

test.each([
  [1, 0, true],
  [1, 1, false],
  [0, 1, true],
  [0, 2, false],
  [null, 1, true],
  [null, 2, false],
])(
  "seat %s, %i drops into a game that seat 1 opens: the last lingers, %s",
  (seat, drops, stays) => {
    const current = { first: 1, moves: Array(drops).fill({}) };
    expect(lingeringGame({ finished, current }, seat)).toBe(stays ? finished[0] : null);
  },
);

test("a match's last game stays on the table", () => {
  expect(lingeringGame({ finished, current: null }, 0)).toBe(finished[0]);
});

const [person, computer] = [
  { computer: false, to_move: false },
  { computer: true, to_move: false },
];

test("a drop of the computer's that ends the match is held back with its result", () => {
  const table = { dice: [5, 6], drops: [0, 2], die: null };
  const match = { status: "finished", winner: 1, seats: [person, computer], table };
  expect(beforeComputersDrop(match)).toEqual({
    status: "playing",
    winner: null,
    seats: [person, { ...computer, to_move: true }],
    table: { dice: [5], drops: [0], die: 6 },
  });
});

test.each([
  [[person, computer], []],
  [[person, computer], [0]],
  [
    [computer, person],
    [0, 2],
  ],
  [
    [person, person],
    [0, 2],
  ],
])("no other drop is held back: %j after %j", (seats, drops) => {
  expect(beforeComputersDrop({ seats, table: { dice: drops.map(() => 5), drops } })).toBeNull();
});
