// What the committed puzzles promise. tests/games/knucklebones/test_puzzles.py pins the file.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { bestColumns } from "../../games/knucklebones/oracle/choice";
import { lanesOf } from "../../games/knucklebones/oracle/lanes";
import { loadOpponent } from "../../games/knucklebones/play/computer/opponents";
import { reasonFor, runnerUp } from "../../games/knucklebones/review/reasons/reason";
import { COLUMNS, hasRoom } from "../../games/knucklebones/rules";
import { readPuzzle } from "./puzzle";

const FILE = new URL("../../../../shared/dicehall/games/knucklebones/puzzles.tsv", import.meta.url);
const lines = readFileSync(FILE, "utf8").trimEnd().split("\n");
const puzzles = lines.map(readPuzzle);
const at = (place) => puzzles.filter((_, line) => line % 5 === place);
const mean = (some, measure) => some.reduce((sum, each) => sum + measure(each), 0) / some.length;

/** The share that an opponent solves, counting a toss between equal columns as its odds. */
async function solvedBy(name, some) {
  const opponent = await loadOpponent(name);
  return mean(some, ({ position, best }) => {
    const columns = bestColumns(opponent(position));
    return columns.includes(best) / columns.length;
  });
}

test("there are whole days for at least three years, written as the vectors are", () => {
  expect(lines.length % 5).toBe(0);
  expect(lines.length / 5).toBeGreaterThanOrEqual(3 * 366);
  expect(lines.filter((line) => !/^[\d-]+ [\d-]+ \d(\t(-|0\.\d{4})){3}$/.test(line))).toEqual([]);
});

test("just the open columns have a chance", () => {
  const wrong = ({ position, chances }) =>
    COLUMNS.some((column) => hasRoom(position.mine[column]) === (chances[column] === null));
  expect(puzzles.filter(wrong)).toEqual([]);
});

test("no position comes twice, in any order of its columns", () => {
  const keys = puzzles.map(({ position }) => `${[...lanesOf(position)].sort()} ${position.die}`);
  expect(new Set(keys).size).toBe(puzzles.length);
});

test("the best column beats the next by at least 3 points of win chance", () => {
  const gaps = puzzles.map(({ chances, best }) => chances[best] - chances[runnerUp(chances, best)]);
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(0.03);
});

test("at least four in five have all three columns open", () => {
  expect(mean(puzzles, ({ chances }) => !chances.includes(null))).toBeGreaterThanOrEqual(0.8);
});

test("none has two like columns, or a game that is already decided", () => {
  const dull = ({ position, chances, best }) =>
    new Set(lanesOf(position)).size < 3 || chances[best] < 0.2 || chances[best] > 0.9;
  expect(puzzles.filter(dull)).toEqual([]);
});

// The ending compares the player with these two, so the shares are exact and not only bounded.
test.each([
  ["player", 0, 1],
  ["player", 1, 1],
  ["player", 2, 0],
  ["player", 3, 0],
  ["player", 4, 0],
  ["expert", 2, 1],
  ["expert", 3, 0],
  ["master", 3, 1],
  ["master", 4, 0],
])("they get harder: the %s, at place %i, solves a share of %i", async (name, place, share) => {
  expect(await solvedBy(name, at(place))).toBe(share);
});

test("the Apprentice's column is right in 25 to 45% of them", async () => {
  const share = await solvedBy("apprentice", puzzles);
  expect(share).toBeGreaterThanOrEqual(0.25);
  expect(share).toBeLessThanOrEqual(0.45);
});

test.each(COLUMNS)("column %i is right in 28 to 39% of them", (column) => {
  const share = mean(puzzles, ({ best }) => best === column);
  expect(share).toBeGreaterThanOrEqual(0.28);
  expect(share).toBeLessThanOrEqual(0.39);
});

test("the chances are the game's: the Oracle finds nearly every answer", async () => {
  const sample = puzzles.filter((_, line) => line % 73 === 0);
  expect(await solvedBy("oracle", sample)).toBeGreaterThan(0.97);
}, 60_000);

test("at least four in five have a simple reason against the next best column", () => {
  const hasReason = ({ position, chances, best }) =>
    reasonFor(position, best, runnerUp(chances, best)).kind !== "unclear";
  expect(mean(puzzles, hasReason)).toBeGreaterThanOrEqual(0.8);
});
