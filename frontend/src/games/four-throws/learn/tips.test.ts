import { expect, test } from "vitest";
import { nextRolls } from "../oracle/bestPlayScores";
import { bestChoice, costOfChoice } from "../oracle/values";
import { heldFaces, type Pattern, type Roll, scoreRoll } from "../rules";
import rules from "../text/en/rules";

const FIRST_THROW = 3;
const ROLLS = nextRolls([]).filter((roll) => String(roll) === String(roll.toSorted()));
const rollsOf = (...patterns: Pattern[]) =>
  ROLLS.filter((roll) => patterns.includes(scoreRoll(roll).pattern));
const threes = (faces: number[]) => rollsOf("threeAlike").filter((roll) => faces.includes(roll[1]));
const keeping = (roll: Roll) => costOfChoice(roll, FIRST_THROW, scoreRoll(roll).matching);

/** Each tip as it is printed, with what it asks of the solver. */
const TIPS: Record<string, () => void> = {
  "Three 4s, 5s or 6s on your first throw? Keep them and roll the odd die: the bonus is safe. Three 1s or 2s are worth breaking up that early.":
    () => {
      expect(threes([4, 5, 6]).map(keeping)).toEqual(Array(15).fill(0));
      for (const roll of threes([1, 2])) {
        const { choice } = bestChoice(roll, FIRST_THROW);
        expect(choice !== "bank" && heldFaces(roll, choice).length < 3, String(roll)).toBe(true);
      }
    },
  "A straight is worth 30, 34 or 38. Bank it.": () => {
    expect(rollsOf("straight").map((roll) => scoreRoll(roll).score)).toEqual([30, 34, 38]);
    const costs = [1, 2, 3].flatMap((left) =>
      rollsOf("straight").map((roll) => costOfChoice(roll, left, "bank")),
    );
    expect(costs).toEqual(Array(9).fill(0));
  },
  "A low pair is a trap: with 2 2 4 6 on your first throw, hold just the 6.": () => {
    expect(bestChoice([2, 2, 4, 6], FIRST_THROW).choice).toEqual([3]);
  },
  "After your first throw, bank only a straight or four alike. Anything else is worth another go.":
    () => {
      const banked = ROLLS.filter((roll) => costOfChoice(roll, FIRST_THROW, "bank") === 0);
      expect(banked).toEqual(rollsOf("straight", "fourAlike"));
    },
};

test.each(rules.tipList)("the solver agrees: %s", (tip) => {
  expect(Object.keys(TIPS)).toContain(tip);
  TIPS[tip]?.();
});
