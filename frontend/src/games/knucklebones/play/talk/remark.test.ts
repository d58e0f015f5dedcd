import { describe, expect, test } from "vitest";
import {
  COLUMNS,
  countOf,
  gameFrom,
  hasRoom,
  isOver,
  newGame,
  play,
  scores,
  toMove,
} from "../../rules";
import { parsePosition } from "../../rules/notation";
import { seededRandom } from "../computer/random";
import { historyOf } from "../narration";
import { chooseLine, FAR, occasionOf, PAUSE } from "./remark";

const lead = (game) => scores(game)[1] - scores(game)[0];
const diceIn = (tray) => tray.flat().length;

/** Each drop of a random game, with the games on both sides of it and the occasion that it gives. */
function randomDrops(seed, start) {
  const random = seededRandom(seed);
  const drops = [];
  for (let game = start ? gameFrom(start) : newGame(seed % 2); !isOver(game); ) {
    const [before, seat] = [game, toMove(game)];
    const open = COLUMNS.filter((column) => hasRoom(before.trays[seat][column]));
    const die = 1 + Math.floor(random() * 6);
    const column = open[Math.floor(random() * open.length)];
    game = play(before, { die, column });
    const alike = countOf(game.trays[seat][column], die);
    const fewer = diceIn(game.trays[1 - seat]) < diceIn(before.trays[1 - seat]);
    const occasion = occasionOf(game, historyOf(game, start));
    drops.push({ before, game, seat, alike, fewer, occasion });
  }
  return drops;
}

const TRUE_IF = {
  knocksOut: ({ seat, fewer }) => seat === 1 && fewer,
  losesDice: ({ seat, fewer }) => seat === 0 && fewer,
  myPair: ({ seat, alike }) => seat === 1 && alike === 2,
  yourPair: ({ seat, alike }) => seat === 0 && alike === 2,
  myTriple: ({ seat, alike }) => seat === 1 && alike === 3,
  yourTriple: ({ seat, alike }) => seat === 0 && alike === 3,
  ahead: ({ before, game }) => lead(before) < FAR && lead(game) >= FAR,
  behind: ({ before, game }) => lead(before) > -FAR && lead(game) <= -FAR,
  gameWon: ({ game }) => isOver(game) && lead(game) > 0,
  gameLost: ({ game }) => isOver(game) && lead(game) < 0,
  gameDrawn: ({ game }) => isOver(game) && lead(game) === 0,
};

describe("in 400 random games, a quarter of them from a lopsided position", () => {
  const lopsided = parsePosition("66-0-0 0-1-0 2").position;
  const games = Array.from({ length: 400 }, (_, n) =>
    randomDrops(n + 1, n % 4 ? undefined : lopsided),
  );

  test.each(Object.entries(TRUE_IF))("%s comes up, and only when it is so", (name, isTrue) => {
    const remarked = games.flat().filter(({ occasion }) => occasion === name);
    expect(remarked).not.toEqual([]);
    expect(remarked.filter((drop) => !isTrue(drop))).toEqual([]);
  });

  test("remarks keep their distance from the start and from each other", () => {
    const pauses = games.flatMap((drops) => {
      const at = drops.slice(0, -1).flatMap(({ occasion }, n) => (occasion ? [n + 1] : []));
      return at.map((drop, n) => drop - (at[n - 1] ?? 0));
    });
    expect(Math.min(...pauses)).toBe(PAUSE);
  });
});

test("chance picks among the lines", () => {
  expect([0, 0.49, 0.5, 0.99].map((chance) => chooseLine(["a", "b"], [], chance))).toEqual([
    ..."aabb",
  ]);
});

test("a line rests until three others have been said, even if that means silence", () => {
  expect(chooseLine(["a", "b"], ["a"], 0)).toBe("b");
  expect(chooseLine(["a"], ["a", "x", "y"], 0)).toBeUndefined();
  expect(chooseLine(["a"], ["a", "x", "y", "z"], 0)).toBe("a");
});
