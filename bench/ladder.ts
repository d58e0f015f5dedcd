/**
 * Plays the ladder's pairings, and fails if one is more than 1.5 points short of its target.
 * Usage: frontend/node_modules/.bin/tsx bench/ladder.ts [--games N] [--seed N] [--positions FILE]
 * With --positions, saves every position that the Master faced, for bench/thinking.py.
 */
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import type { Opponent } from "../frontend/src/games/knucklebones/oracle/choice";
import {
  type OpponentName,
  TARGETS,
} from "../frontend/src/games/knucklebones/play/computer/ladder";
import { loadOpponent } from "../frontend/src/games/knucklebones/play/computer/opponents";
import { duel } from "../frontend/src/games/knucklebones/play/computer/testing/duel";
import { makePosition } from "../frontend/src/games/knucklebones/rules";
import { percent, printHeadings, printRow } from "./markdown";

const ALLOWANCE = 1.5;

const { values: options } = parseArgs({
  options: {
    games: { type: "string", default: "20000" },
    seed: { type: "string", default: "1" },
    positions: { type: "string" },
  },
});
const pairs = Number(options.games) / 2;
const seed = Number(options.seed);
if (!Number.isInteger(pairs) || pairs < 1 || !Number.isInteger(seed)) {
  console.error("ladder: --games takes a positive even number, and --seed a whole number");
  process.exit(2);
}

const masterPositions = new Set<string>();

async function seat(name: OpponentName): Promise<Opponent> {
  const opponent = await loadOpponent(name);
  if (name !== "master" || !options.positions) return opponent;
  return (position) => {
    masterPositions.add(makePosition(position));
    return opponent(position);
  };
}

printHeadings(
  "pairing",
  "share, 95% interval",
  "target",
  "rolling first",
  "rolling second",
  "longest game",
);
for (const [challenger, holder, target] of TARGETS) {
  const result = duel(await seat(challenger), await seat(holder), pairs, seed);
  const missed = 100 * result.share < target - ALLOWANCE;
  if (missed) process.exitCode = 1;
  printRow(
    `${challenger} against ${holder}`,
    `${percent(result.share)}% ± ${percent(result.margin)}`,
    `${target}%${missed ? " MISSED" : ""}`,
    `${percent(result.shareRollingFirst)}%`,
    `${percent(result.shareRollingSecond)}%`,
    `${result.longest} dice`,
  );
}
if (options.positions) writeFileSync(options.positions, [...masterPositions].join("\n"));
