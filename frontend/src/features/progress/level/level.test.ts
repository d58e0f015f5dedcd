import { expect, test } from "vitest";
import { accuracyOf } from "../../../games/knucklebones/history/accuracy";
import { starsAt } from "../../../games/knucklebones/history/Stars";
import { ACCURACY } from "../../../games/knucklebones/play/computer/figures";
import { LADDER } from "../../../games/knucklebones/play/computer/ladder";
import { LEVEL_GAMES, levelOf, levelOverTime, rungAt } from "./level";
import { trialGames } from "./testing/trial";

const games = (count, accuracy, mistakes = []) =>
  Array(count).fill({ choices: 10, cost: 10 * accuracy, mistakes });

test(
  "twenty games of an opponent name it at least four times in five",
  { tags: ["slow"] },
  async () => {
    const runs = 15;
    let named = 0;
    for (const rung of LADDER.slice(0, 4)) {
      // The marks were measured with seed 1.
      const played = await trialGames(rung, runs * LEVEL_GAMES, 2);
      expect(accuracyOf(played) / ACCURACY[rung]).toBeCloseTo(1, 0.5);
      for (let run = 0; run < runs; run++) {
        named += Number(levelOf(played.slice(run * LEVEL_GAMES)).rung === rung);
      }
    }
    expect(named / (4 * runs)).toBeGreaterThanOrEqual(0.8);
  },
  120_000,
);

test("each mark names its opponent, and the extremes name the ends of the ladder", () => {
  expect(LADDER.map((rung) => rungAt(ACCURACY[rung]))).toEqual(LADDER);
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

test("a second star comes at the Player's mark, and a third at the Expert's", () => {
  const accuracies = [
    ACCURACY.player + 0.01,
    ACCURACY.player,
    ACCURACY.expert + 0.01,
    ACCURACY.expert,
  ];
  expect(accuracies.map(starsAt)).toEqual([1, 2, 2, 3]);
});

test("an accuracy that is printed as a mark earns that mark's star", () => {
  expect([ACCURACY.player + 0.004, ACCURACY.expert + 0.004].map(starsAt)).toEqual([2, 3]);
});
