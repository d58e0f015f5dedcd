import { describe, expect, test } from "vitest";
import vectors from "../../../../../tests/vectors/knucklebones.json";
import { columnScore, drop, isFull, makeTray, replaySeries, scores, toMove, trayScore } from ".";
import { parsePosition } from "./notation";

const digits = (text) => [...text].map(Number);
const replay = ({ best_of, dice, drops }) => replaySeries(best_of, digits(dice), digits(drops));

test.each(vectors.columns)("the column $column is worth $score", ({ column, score }) => {
  expect(columnScore(digits(column).filter(Boolean))).toBe(score);
});

test.each(vectors.drops)("$position dropped at $column leaves $mine and $theirs", (vector) => {
  const { mine, theirs } = drop(parsePosition(vector.position).position, vector.column);
  expect([makeTray(mine), makeTray(theirs)]).toEqual([vector.mine, vector.theirs]);
  expect([trayScore(mine), trayScore(theirs)]).toEqual(vector.scores);
  expect(isFull(mine)).toBe(vector.full);
});

describe("replaying a series", () => {
  test.each(vectors.matches)("$name", (vector) => {
    const { finished, current, points } = replay(vector);
    expect({
      games: finished.map((game) => ({
        first: game.first,
        dice: game.moves.length,
        trays: game.trays.map(makeTray),
        scores: scores(game),
      })),
      points,
      over: current === null,
      trays: current?.trays.map(makeTray) ?? null,
      to_move: current && toMove(current),
    }).toEqual({
      games: vector.games,
      points: vector.points,
      over: vector.over,
      trays: vector.trays,
      to_move: vector.to_move,
    });
  });

  test.each(vectors.illegal_matches)("refuses $name", (vector) => {
    expect(() => replay(vector)).toThrow(RangeError);
  });

  test("refuses a drop that has no die", () => {
    expect(() => replaySeries(3, [4], [0, 1])).toThrow("Drop 2 has no die.");
  });
});
