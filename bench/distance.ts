/**
 * Grades every opponent on solved positions, and fails if the Oracle misses a target.
 * Usage: python -m bench.solved_positions | frontend/node_modules/.bin/tsx bench/distance.ts
 */
import { text } from "node:stream/consumers";
import {
  grade,
  ORACLE_LIMITS,
  readSolved,
} from "../frontend/src/games/knucklebones/oracle/testing/grade";
import { OPPONENT_NAMES } from "../frontend/src/games/knucklebones/play/computer/ladder";
import { loadOpponent } from "../frontend/src/games/knucklebones/play/computer/opponents";
import { percent, printHeadings, printRow } from "./markdown";

const sample = process.stdin.isTTY ? [] : readSolved(await text(process.stdin));
if (sample.length === 0) {
  console.error("distance: give solved positions on standard input");
  process.exit(2);
}

console.log(`${sample.length} positions\n`);
printHeadings("opponent", "points given away a move", "best move found", "error of stated chances");
for (const name of OPPONENT_NAMES) {
  const { givenAway, bestFound, statedError } = grade(await loadOpponent(name), sample);
  const stated = name === "oracle" ? percent(statedError, 3) : "";
  printRow(name, percent(givenAway, 4), `${percent(bestFound)}%`, stated);
  const missed = givenAway > ORACLE_LIMITS.givenAway || statedError > ORACLE_LIMITS.statedError;
  if (name === "oracle" && missed) {
    console.error("distance: the Oracle is further from perfect play than it should be");
    process.exitCode = 1;
  }
}
