import { expect, test } from "vitest";
import { accuracyAtCost, markOf, meanCostOf } from "../../../games/knucklebones/history/accuracy";
import { starsAt } from "../../../games/knucklebones/history/Stars";
import { MEAN_COST } from "../../../games/knucklebones/play/computer/figures";
import { LADDER } from "../../../games/knucklebones/play/computer/ladder";
import { formatAccuracy } from "../../../text/accuracy";
import { LEVEL_GAMES, levelOf, levelOverTime, rungAt } from "./level";
import { trialGames } from "./testing/trial";

const games = (count, meanCost, mistakes = []) =>
  Array(count).fill({ choices: 10, cost: 10 * meanCost, mistakes });

test(
  "twenty games of an opponent name it at least four times in five",
  { tags: ["slow"] },
  async () => {
    const runs = 15;
    let named = 0;
    for (const rung of LADDER.slice(0, 4)) {
      // The marks were measured with seed 1.
      const played = await trialGames(rung, runs * LEVEL_GAMES, 2);
      expect(meanCostOf(played) / MEAN_COST[rung]).toBeCloseTo(1, 0.5);
      for (let run = 0; run < runs; run++) {
        named += Number(levelOf(played.slice(run * LEVEL_GAMES)).rung === rung);
      }
    }
    expect(named / (4 * runs)).toBeGreaterThanOrEqual(0.8);
  },
  120_000,
);

test("each mark names its opponent, and the extremes name the ends of the ladder", () => {
  expect(LADDER.map((rung) => rungAt(MEAN_COST[rung]))).toEqual(LADDER);
  expect([rungAt(0), rungAt(50)]).toEqual(["oracle", "novice"]);
});

test("only the last twenty games set the level, and those before them the trend", () => {
  expect(levelOf([])).toBe(null);
  expect(levelOf([...games(20, 0.7), ...games(4, 3)])).toMatchObject({ games: 20, trend: null });
  const trend = (before) => levelOf([...games(20, 0.7), ...games(5, before)]);
  expect(trend(3)).toMatchObject({ rung: "expert", trend: "better" });
  expect([trend(0.8).trend, trend(0.4).trend]).toEqual(["steady", "worse"]);
  expect(levelOverTime([...games(1, 1), ...games(1, 3)], 9)).toEqual([3, 2]);
});

test("the dearest habit costs most in all, is no one-off, and has a name", () => {
  const made = (kind, cost) => ({ kind, cost });
  const often = [made("missedMatch", 2), made("exposedDice", 3), made("unclear", 9)];
  const { habit } = levelOf([...games(3, 1, often), ...games(1, 1, [made("wrongPace", 40)])]);
  expect(habit).toEqual({ kind: "exposedDice", times: 3, cost: 9 / 4 });
});

test("the opponents' accuracies rise with the ladder, well apart", () => {
  expect(LADDER.map(markOf).map(formatAccuracy).join(" ")).toBe("43% 61% 73% 80% 88% 98%");
});

test("a second star comes where the Player's accuracy is shown, and a third at the Expert's", () => {
  for (let thousandths = 0; thousandths < 2000; thousandths++) {
    const accuracy = accuracyAtCost(thousandths / 1000);
    const shown = Number.parseInt(formatAccuracy(accuracy), 10);
    expect(starsAt(accuracy)).toBe(shown >= 80 ? 3 : shown >= 73 ? 2 : 1);
  }
});

test("the costliest matches that version 0.2 gave two and three stars still have them", () => {
  expect([1.025, 0.695].map(accuracyAtCost).map(starsAt)).toEqual([2, 3]);
});
