import fc from "fast-check";
import { describe, expect, test } from "vitest";
import vectors from "../../../../../tests/vectors/four-throws.json";
import { deal, FACES } from "../../../lib/dice";
import { hexToBytes } from "../../../lib/hex";
import { stream } from "../../../lib/stream";
import { casualSeed } from "./dailySeeds";
import { bank, POSITIONS, replay, scoreRoll, throwAgain, turnScore } from "./index";

const everyRoll = FACES.flatMap((a) =>
  FACES.flatMap((b) => FACES.flatMap((c) => FACES.map((d) => [a, b, c, d]))),
);

describe("streams", () => {
  test.each(vectors.streams)("seed $seed deals its dice", ({ seed, dice }) => {
    expect(deal(stream(hexToBytes(seed)), dice.length).join("")).toBe(dice);
  });

  test.each(vectors.casual_days)("the casual daily of $day deals its dice", ({ day, dice }) => {
    expect(deal(stream(casualSeed(day)), dice.length).join("")).toBe(dice);
  });
});

describe("scoring", () => {
  test.each([
    [[1, 2, 4, 6], "none", 13, []],
    [[1, 2, 2, 4], "pair", 14, [1, 2]],
    [[3, 5, 3, 5], "twoPairs", 26, [0, 1, 2, 3]],
    [[4, 4, 2, 4], "threeAlike", 29, [0, 1, 3]],
    [[4, 2, 3, 1], "straight", 30, [0, 1, 2, 3]],
    [[6, 6, 6, 6], "fourAlike", 49, [0, 1, 2, 3]],
  ])("%j is %s, worth %i", (roll, pattern, score, matching) => {
    expect(scoreRoll(roll)).toMatchObject({ pattern, score, matching });
  });

  test("all 1,296 rolls add up to 26,034", () => {
    expect(everyRoll.reduce((total, roll) => total + scoreRoll(roll).score, 0)).toBe(26_034);
  });
});

describe("a turn", () => {
  const seed = new Uint8Array(32);

  test.each(vectors.replays)("replays the holds $holds", ({ seed, holds, throws, score }) => {
    const turn = replay(stream(hexToBytes(seed)), holds);
    expect(turn.throws).toEqual(throws);
    expect(turnScore(turn)).toBe(score);
    expect(turn.finished).toBe(holds.length === 3);
  });

  test.each([[[[0, 1, 2, 3]]], [[[1, 1]]], [[[4]]], [[[], [], [], []]]])(
    "refuses the holds %j",
    (holds) => expect(() => replay(stream(seed), holds)).toThrow(RangeError),
  );

  test("takes no throw once banked", () => {
    const banked = bank(replay(stream(seed), []));
    expect(() => throwAgain(banked, [], stream(seed))).toThrow(RangeError);
  });

  test("keeps held dice, and takes the others from the stream in order", () => {
    const seeds = fc.uint8Array({ minLength: 32, maxLength: 32 });
    const hold = fc.shuffledSubarray([...POSITIONS], { maxLength: 3 });
    const property = fc.property(seeds, fc.array(hold, { maxLength: 3 }), (seed, holds) => {
      const { throws } = replay(stream(seed), holds);
      const thrown = throws.flatMap((roll, n) =>
        roll.filter((_, at) => !holds[n - 1]?.includes(at)),
      );
      expect(thrown).toEqual(deal(stream(seed), thrown.length));
      holds.forEach((kept, n) => {
        for (const at of kept) expect(throws[n + 1][at]).toBe(throws[n][at]);
      });
    });
    fc.assert(property, { seed: 4 });
  });
});
