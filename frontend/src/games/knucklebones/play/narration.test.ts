import { expect, test } from "vitest";
import { gameFrom, play } from "../rules";
import { parsePosition } from "../rules/notation";
import { historyOf, moodOf, namesAgainst } from "./narration";

/** The player drops first, from these trays. A drop is its die and its column. */
function moodAfter(trays, ...drops) {
  const start = parsePosition(`${trays} 1`).position;
  const moves = drops.map((drop) => ({ die: Number(drop[0]), column: drop[1] - 1 }));
  const game = moves.reduce(play, gameFrom(start));
  return moodOf(game, historyOf(game, start).at(-1));
}

test.each([
  ["calm", "2-0-0 3-0-0", "12", "13"],
  ["thinking", "2-0-0 3-0-0", "12"],
  ["shaken", "2-0-0 3-0-0", "31"],
  ["pleased", "2-0-0 3-0-0", "12", "21"],
  ["pleased", "2-0-0 3-0-0", "12", "31"],
  ["ahead", "2-0-0 66-0-0", "12", "13"],
  ["behind", "66-0-0 2-0-0", "12", "13"],
  ["behind", "66-0-0 1-0-0", "12", "11"],
  ["lost", "666-555-44 1-2-3", "43"],
  ["won", "123-123-12 666-555-0", "33"],
])("an opponent looks %s at %s after %s", (mood, trays, ...drops) => {
  expect(moodAfter(trays, ...drops)).toBe(mood);
});

test("a seat with no name has a letter, and a right-to-left name is fenced off", () => {
  expect(namesAgainst("local", ["", "דנה"])).toEqual(["Player A", "\u2068דנה\u2069"]);
});
