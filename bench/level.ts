/**
 * Measures each opponent's mark, and how often twenty of its games name it as the level.
 * Usage: frontend/node_modules/.bin/tsx bench/level.ts [--games N] [--seed N] [OPPONENT...]
 */
import { parseArgs } from "node:util";
import { LEVEL_GAMES, levelOf } from "../frontend/src/features/progress/level/level";
import { trialGames } from "../frontend/src/features/progress/level/testing/trial";
import { accuracyOf, meanCostOf } from "../frontend/src/games/knucklebones/history/accuracy";
import { mean } from "../frontend/src/games/knucklebones/oracle/testing/grade";
import { LADDER } from "../frontend/src/games/knucklebones/play/computer/ladder";
import { wholePercent } from "../frontend/src/lib/accuracy";
import { printHeadings, printRow } from "./markdown";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { games: { type: "string", default: "4000" }, seed: { type: "string", default: "1" } },
});
const runs = Number(options.games) / LEVEL_GAMES;
const seed = Number(options.seed);
const rungs = LADDER.filter((rung) => positionals.length === 0 || positionals.includes(rung));
if (!Number.isInteger(runs) || runs < 1 || !Number.isInteger(seed)) {
  console.error(`level: --games takes a multiple of ${LEVEL_GAMES}, and --seed a whole number`);
  process.exit(2);
}
if (rungs.length < positionals.length) {
  console.error(`level: the opponents are ${LADDER.join(", ")}`);
  process.exit(2);
}

printHeadings(
  "opponent",
  "games",
  "accuracy",
  "mean cost, 95% interval",
  "spread from game to game",
  "named",
);
for (const rung of rungs) {
  const games = await trialGames(rung, runs * LEVEL_GAMES, seed);
  const mark = meanCostOf(games);
  const spread = Math.sqrt(mean(games.map((game) => (meanCostOf([game]) - mark) ** 2)));
  const levels = Array.from({ length: runs }, (_, run) => levelOf(games.slice(run * LEVEL_GAMES)));
  printRow(
    rung,
    String(games.length),
    `${wholePercent(accuracyOf(games))}%`,
    `${mark.toFixed(2)} ± ${((1.96 * spread) / Math.sqrt(games.length)).toFixed(2)}`,
    spread.toFixed(2),
    `${levels.filter((level) => level?.rung === rung).length} of ${runs}`,
  );
}
