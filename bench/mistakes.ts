/**
 * Prints tests/vectors/mistakes.tsv: the first four opponents take turns at solved positions, and
 * each drop that costs 3 points of win chance or more is a line.
 * Usage: python -m bench.solved_positions --seed 2 | frontend/node_modules/.bin/tsx bench/mistakes.ts
 */
import { text } from "node:stream/consumers";
import { bestColumns, chooseColumn } from "../frontend/src/games/knucklebones/oracle/choice";
import { readSolved } from "../frontend/src/games/knucklebones/oracle/testing/grade";
import { loadOpponent } from "../frontend/src/games/knucklebones/play/computer/opponents";
import { seededRandom } from "../frontend/src/games/knucklebones/play/computer/random";
import { makePosition } from "../frontend/src/games/knucklebones/rules";

const PLAYERS = ["novice", "apprentice", "player", "expert"] as const;
const WANTED = 2000;
const LEAST_COST = 0.03;

const ties = seededRandom(1);
const lines = new Map<string, string>();
for (const [turn, { position, exact }] of readSolved(await text(process.stdin)).entries()) {
  const player = PLAYERS[turn % PLAYERS.length] ?? "novice";
  const played = chooseColumn((await loadOpponent(player))(position), ties);
  const [best = played] = bestColumns(exact);
  const cost = (exact[best] ?? 0) - (exact[played] ?? 0);
  if (cost < LEAST_COST || lines.size === WANTED) continue;
  const notation = makePosition(position);
  lines.set(notation, [notation, best + 1, played + 1, cost.toFixed(4), player].join("\t"));
}

if (lines.size < WANTED) {
  console.error(`mistakes: only ${lines.size} of ${WANTED}; give more solved positions`);
  process.exit(1);
}
console.log("# position, the best column, the column played, its exact cost, and who played it");
console.log([...lines.values()].join("\n"));
