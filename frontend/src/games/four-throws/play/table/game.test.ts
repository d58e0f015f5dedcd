import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { repeatedName } from "../../../../lib/names";
import { standingOf, withTurn } from "./game";
import { readDice } from "./typedDice";
import { undo } from "./undo";

const [LOW, MID, HIGH] = ["1246", "2246", "6666"];
const typed = (text) => ({ throws: [readDice(text).faces], holds: [], finished: true });
const gameOf = (names, rolls, more = {}) => ({
  names: [...names],
  rounds: 3,
  dice: "real",
  turns: rolls.map(typed),
  ...more,
});
const thrice = (round) => [...round, ...round, ...round];

describe("the standing", () => {
  test("players take turns in order, round after round", () => {
    const standing = standingOf(gameOf("abc", [LOW, MID, HIGH, LOW]));
    expect(standing).toMatchObject({ seat: 1, over: false, totals: [26, 19, 49], tieBreaks: [] });
    expect(standing.rounds.map(({ scores }) => scores)).toEqual([[13, 19, 49], [13]]);
  });

  test("the highest total wins after the last round, and a tie below it is left alone", () => {
    const rolls = thrice([LOW, HIGH, LOW]);
    expect(standingOf(gameOf("abc", rolls))).toMatchObject({ seat: 1, over: true, tieBreaks: [] });
    expect(standingOf(gameOf("abc", rolls, { rounds: 5 }))).toMatchObject({ seat: 0, over: false });
  });

  test("those tied for the top roll again, until one is left", () => {
    const rolls = [...thrice([MID, LOW, MID, MID]), LOW, HIGH, HIGH, LOW, MID];
    expect(standingOf(gameOf("abcd", rolls))).toMatchObject({
      tieBreaks: [
        { seats: [0, 2, 3], scores: [13, 49, 49] },
        { seats: [2, 3], scores: [13, 19] },
      ],
      totals: [57, 39, 57, 57],
      seat: 3,
      over: true,
    });
  });

  test("any game ends with a winner who has the top total, and undo retraces it", () => {
    const rolls = fc.infiniteStream(fc.constantFrom(LOW, MID));
    const property = fc.property(fc.integer({ min: 2, max: 8 }), rolls, (players, source) => {
      let game = gameOf("abcdefgh".slice(0, players), []);
      while (!standingOf(game).over) {
        const next = withTurn(game, typed(source.next().value));
        expect(undo(next)).toEqual(game);
        game = next;
      }
      const { totals, seat } = standingOf(game);
      expect(totals[seat]).toBe(Math.max(...totals));
    });
    fc.assert(property, { seed: 1, numRuns: 50 });
  });
});

describe("undo with dice on the screen", () => {
  const onScreen = (rolls) => gameOf("ab", rolls, { dice: "screen" });

  test("takes back a bank, and leaves the dice as they lay", () => {
    expect(undo(onScreen([MID])).turns).toEqual([{ ...typed(MID), finished: false }]);
  });

  test("never takes back a throw", () => {
    const fourth = { throws: Array(4).fill([1, 2, 4, 6]), holds: [[], [], []], finished: true };
    expect(undo(undo(onScreen([MID])))).toBeNull();
    expect(undo(withTurn(onScreen([]), fourth))).toBeNull();
    expect(undo(onScreen([...thrice([MID, MID]), LOW]))).toBeNull();
  });
});

describe("typing", () => {
  test.each(["2246", "2 2 4 6", "2,2,4,6", " 2, 2; 4-6\n", "２２４６"])("%j is 2 2 4 6", (text) => {
    expect(readDice(text)).toEqual({ faces: [2, 2, 4, 6], stray: null });
  });

  test.each([
    ["2247", "7"],
    ["0246", "0"],
    ["22x6", "x"],
    ["22🎲6", "🎲"],
  ])("%j is refused for its %s", (text, stray) => {
    expect(readDice(text).stray).toBe(stray);
  });

  test("a name repeats whatever its case", () => {
    expect([repeatedName(["Zoë", "Ben", "ZOË"]), repeatedName(["Zoë", "Zoe"])]).toEqual([2, -1]);
  });
});
