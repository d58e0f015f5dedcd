import { expect, test } from "vitest";
import { bestPlaySpread, shareBeaten } from "../../../games/four-throws/oracle/bestPlayScores";
import { bestChoice } from "../../../games/four-throws/oracle/values";
import { ledgerOf, verdictsOf } from "../../../games/four-throws/review/ledger";
import { parseReview } from "../../../games/four-throws/review/readLink";
import { gradeDice, gradePlay } from "../../../games/four-throws/review/verdicts";
import { describeBestLine } from "../../../games/four-throws/review/view/BestLine";
import { type Roll, scoreRoll, type Turn } from "../../../games/four-throws/rules";
import { shareText } from "./share";
import { standingOf } from "./TurnSummary";

const turn = (link: string) => parseReview(link) as Turn;

function grades(link: string) {
  const ledger = ledgerOf(turn(link));
  return [gradePlay(verdictsOf(ledger)), gradeDice(ledger.luck)];
}

test("best play's scores cover all the dice, and average what the solver says", () => {
  const spread = [...bestPlaySpread()];

  expect(shareBeaten(50)).toBeCloseTo(1, 12);
  expect(shareBeaten(11)).toBe(0);
  expect(spread.reduce((sum, [score, chance]) => sum + score * chance, 0)).toBeCloseTo(31.36943, 5);
});

test.each([12, 20, 30, 31, 39, 49])(
  "the share that %i beats is the same counted backwards",
  (score) => {
    const known = new Map<string, number>();
    function below(dice: number[], left: number): number {
      const key = `${dice.toSorted()}/${left}`;
      if (!known.has(key)) known.set(key, count(dice.toSorted(), left));
      return known.get(key) as number;
    }
    function count(dice: number[], left: number): number {
      if (dice.length < 4)
        return [1, 2, 3, 4, 5, 6].reduce((sum, face) => sum + below([...dice, face], left) / 6, 0);
      const { choice } = bestChoice(dice as unknown as Roll, left);
      if (choice === "bank") return Number(scoreRoll(dice as unknown as Roll).score < score);
      return below(
        choice.map((at) => dice[at] as number),
        left - 1,
      );
    }

    expect(shareBeaten(score)).toBeCloseTo(below([], 3), 12);
  },
);

test("a low score is called low", () => {
  expect([15, 20, 30].map(standingOf)).toEqual([
    "15 points is a low score: perfect play nearly always beats it.",
    "Your 20 points beat only 5% of perfectly played turns.",
    "Your 30 points beat 37% of perfectly played turns.",
  ]);
  const lowest = [...Array(50).keys()].filter((score) => standingOf(score).includes("always"));
  expect(1 - shareBeaten(Math.max(...lowest) + 1)).toBeGreaterThan(0.95);
});

test("the holds and the dice are graded apart", () => {
  expect(grades("6666")).toEqual(["flawless", "lucky"]);
  expect(grades("6h6h12-6h6h12-6h6h12-6612")).toEqual(["flawless", "unlucky"]);
  expect(grades("3456-6666")).toEqual(["loose", "lucky"]);
  expect(grades("4h213-4146")).toEqual(["loose", "unlucky"]);
});

test("the share is the score and a verdict on each choice", () => {
  expect(
    shareText("Casual daily", "2027-03-01", turn("2h2h46-225h5h-3455-6155")).split("\n"),
  ).toEqual([
    "Dicehall · Casual daily · Mar 1, 2027",
    "🟥⬜⬜ Blunder",
    "🟩🟩🟩 Best",
    "🟥⬜⬜ Blunder",
    "I scored 22 points. Can you beat it?",
  ]);
});

test("turns with other dice, holds and luck share the same text, if score and verdicts agree", () => {
  const [one, other] = ["1123-3456", "126h5h-3465"].map((link) =>
    shareText("", "2027-03-01", turn(link)),
  );

  expect(one).toBe(other);
});

test("a best line speaks of underlined dice only if it holds some", () => {
  expect(describeBestLine(turn("1246h-6666"))).toContain("the underlined ones");
  expect(describeBestLine(turn("1235-6666"))).toContain("holding nothing at all");
});

test.each([".", ").", "...", "!%22", "%E2%80%A6"])(
  "a review link opens with %s after it",
  (end) => {
    expect(parseReview(`#4h4h24h-4464${end}`)).toEqual(turn("#4h4h24h-4464"));
  },
);
