import fc from "fast-check";
import { describe, expect, test } from "vitest";
import vectors from "../../../../../tests/vectors/four-throws.json";
import { FACES } from "../../../lib/dice";
import { stream } from "../../../lib/stream";
import { rankChoices } from "../oracle/values";
import { bank, POSITIONS, replay, turnScore } from "../rules";
import { hundredths, ledgerOf } from "./ledger";
import { reviewLink } from "./link";
import { parseReview } from "./readLink";
import { judgeChoice, judgeTurn } from "./verdicts";

const holds = fc.array(fc.subarray([...POSITIONS], { maxLength: 3 }), { maxLength: 3 });
const turns = fc
  .tuple(fc.uint8Array({ minLength: 32, maxLength: 32 }), holds)
  .map(([seed, moves]) => bank(replay(stream(seed), moves)));
const forAnyTurn = (check) => fc.assert(fc.property(turns, check), { seed: 1, numRuns: 500 });

describe("judging", () => {
  test.each([
    [[1, 1, 1, 1], 3, "bank", "best"],
    [[1, 1, 1, 1], 3, [], "good"],
    [[2, 2, 4, 6], 3, [], "inaccuracy"],
    [[2, 2, 4, 6], 3, "bank", "blunder"],
  ])("%j with %i throws left: %j is judged %s", (roll, left, choice, verdict) => {
    expect(judgeChoice(roll, left, choice).verdict).toBe(verdict);
  });

  test("either of two equal dice is as good to hold", () => {
    const costs = [[0], [1]].map((hold) => judgeChoice([6, 6, 1, 2], 2, hold).cost);
    expect(costs[0]).toBe(costs[1]);
  });

  test("a decision is judged without the dice that followed it", () => {
    const [lucky, unlucky] = ["1246-6666", "1246-1125"].map((link) => judgeTurn(parseReview(link)));
    expect(lucky[0]).toEqual(unlucky[0]);
  });

  test("the fourth throw is not a decision", () => {
    expect(judgeTurn(parseReview("1246-1246-1246-1246"))).toHaveLength(3);
  });

  test("no mistake is too small to show in hundredths", () => {
    const from = (least) => FACES.filter((face) => face >= least);
    const rolls = FACES.flatMap((a) =>
      from(a).flatMap((b) => from(b).flatMap((c) => from(c).map((d) => [a, b, c, d]))),
    );
    const hidden = rolls.flatMap((roll) =>
      [1, 2, 3].flatMap((left) => {
        const [best, ...others] = rankChoices(roll, left).map(({ expected }) => expected);
        return others.filter((other) => other < best && hundredths(other) === hundredths(best));
      }),
    );
    expect([rolls.length, hidden]).toEqual([126, []]);
  });
});

describe("the ledger", () => {
  test("banking 2 2 4 6 at once was a little bad luck and one large mistake", () => {
    expect(ledgerOf(parseReview("2246"))).toMatchObject({ luck: -114, mistakes: 1123 });
  });

  test("score = 31.37 + luck − mistakes, in the digits shown", () => {
    forAnyTurn((turn) => {
      const { par, luck, mistakes } = ledgerOf(turn);
      expect([par, par + luck - mistakes]).toEqual([3137, turnScore(turn) * 100]);
    });
  });

  test.each(vectors.party.turns)("a party judges round $round of seat $seat alike", (turn) => {
    const cost = judgeTurn(turn).reduce((sum, decision) => sum + decision.cost, 0);
    expect(cost).toBeCloseTo(turn.cost, 3);
    expect(Math.abs(ledgerOf(turn).luck - turn.luck * 100)).toBeLessThan(2);
  });

  test("each mistake shown is within a hundredth of the exact one", () => {
    forAnyTurn((turn) => {
      for (const { mistake, decision } of ledgerOf(turn).entries) {
        expect(Math.abs(mistake - (decision?.cost ?? 0) * 100)).toBeLessThan(1);
      }
    });
  });
});

describe("links", () => {
  test("keep their released form", () => {
    const turn = {
      throws: [
        [4, 4, 2, 4],
        [4, 4, 6, 4],
      ],
      holds: [[0, 1, 3]],
    };
    expect(reviewLink(turn)).toBe("/review#4h4h24h-4464");
  });

  test("carry any turn there and back", () => {
    forAnyTurn((turn) => {
      expect(parseReview(reviewLink(turn).replace("/review", ""))).toEqual(turn);
    });
  });

  test("survive capitals and a full stop", () => {
    expect(parseReview("#4H4H24H-4464.")).toEqual(parseReview("4h4h24h-4464"));
  });

  test.each([
    ["2247", "unreadable"],
    ["224", "unreadable"],
    ["2246-", "unreadable"],
    ["1111-1111-1111-1111-1111", "tooLong"],
    ["2246h", "cutShort"],
    ["2h2h4h6h-2246", "allHeld"],
    ["2246h-2245", "heldDieChanged"],
  ])("%s is refused as %s", (fragment, fault) => {
    expect(parseReview(fragment)).toBe(fault);
  });
});
