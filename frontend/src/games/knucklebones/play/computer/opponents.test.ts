import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { openColumns } from "../../rules";
import { parsePosition } from "../../rules/notation";
import { anyPosition } from "../../rules/testing/arbitraries";
import { OPPONENT_NAMES } from "./ladder";
import { answer, loadOpponent } from "./opponents";
import { duel } from "./testing/duel";

async function choice(opponent, text, seed = 1) {
  const { column } = await answer({ opponent, position: parsePosition(text).position, seed });
  return column + 1;
}

const overSeeds = (opponent, text) =>
  Promise.all(Array.from({ length: 20 }, (_, seed) => choice(opponent, text, seed)));

describe.each(OPPONENT_NAMES)("%s", (opponent) => {
  test("plays the only column with room", async () => {
    expect(await choice(opponent, "123-456-0 0-0-0 6")).toBe(3);
  });

  test("never picks a full column", async () => {
    const legal = fc.asyncProperty(anyPosition, fc.nat(), async (position, seed) => {
      const { column } = await answer({ opponent, position, seed });
      expect(openColumns(position.mine)).toContain(column);
    });
    await fc.assert(legal, { seed: 1, numRuns: 60 });
  });

  test("breaks ties at random, the same way for the same seed", async () => {
    const columns = await overSeeds(opponent, "0-0-0 0-0-0 4");
    expect(new Set(columns)).toEqual(new Set([1, 2, 3]));
    expect(await overSeeds(opponent, "0-0-0 0-0-0 4")).toEqual(columns);
  });
});

test("the Novice builds a pair where the Apprentice knocks out a triple", async () => {
  expect(new Set(await overSeeds("novice", "6-0-0 0-666-0 6"))).toEqual(new Set([1]));
  expect(new Set(await overSeeds("apprentice", "6-0-0 0-666-0 6"))).toEqual(new Set([2]));
});

test("the Player shelters a six opposite a full column, which the Apprentice overlooks", async () => {
  expect(new Set(await overSeeds("player", "0-0-0 0-123-0 6"))).toEqual(new Set([2]));
  expect(new Set(await overSeeds("apprentice", "0-0-0 0-123-0 6")).size).toBe(3);
});

test("a duel between equals is level, since each run of dice is played from both seats", async () => {
  const novice = await loadOpponent("novice");
  const { share, shareRollingFirst, shareRollingSecond } = duel(novice, novice, 50, 1);
  expect(share).toBe(0.5);
  expect(shareRollingFirst + shareRollingSecond).toBeCloseTo(1);
});

test.each([
  ["novice", "random", 300],
  ["apprentice", "novice", 100],
  ["player", "apprentice", 600],
  ["expert", "player", 1500],
  ["master", "expert", 400],
])(
  "%s beats %s by more than chance explains",
  { tags: ["slow"] },
  async (stronger, weaker, pairs) => {
    const { share, margin } = duel(
      await loadOpponent(stronger),
      await loadOpponent(weaker),
      pairs,
      1,
    );
    expect(share - margin).toBeGreaterThan(0.5);
  },
  300_000,
);
