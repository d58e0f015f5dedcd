import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { FIRST_DAY, partName, placeOf } from "../src/features/puzzles/puzzlesOfTheDay";
import { addDays, startOf } from "../src/lib/days";
import { isNear } from "../src/shell/offline/periods";
import { periodOf, puzzles } from "./puzzles";

const FILE = new URL("../../shared/dicehall/games/knucklebones/puzzles.tsv", import.meta.url);
const lines = readFileSync(FILE, "utf8").trimEnd().split("\n");
const plugin = puzzles();
const file = JSON.parse(plugin.config().define.PUZZLE_FILE);
const parts = new Map();
plugin.generateBundle.call({
  emitFile: ({ fileName, source }) => parts.set(fileName, JSON.parse(source)),
});
const dayAfter = (days) => addDays(FIRST_DAY, days);
const partOf = (days) => partName(file, placeOf(file, dayAfter(days)).part);

test("each day finds its five lines, and the file starts again after the last", () => {
  for (let days = 0; days < file.days + 40; days++) {
    const { line } = placeOf(file, dayAfter(days));
    const first = (days * 5) % lines.length;
    expect(parts.get(partOf(days)).slice(line, line + 5)).toEqual(lines.slice(first, first + 5));
  }
});

test("a visit keeps just the parts from yesterday to 31 days ahead", () => {
  for (const days of [0, 1, 31, 32, 33, 700, file.days - 32, file.days - 1, file.days + 1]) {
    const now = startOf(dayAfter(days)) + 1;
    const needed = Array.from({ length: 33 }, (_, ahead) => partOf(days - 1 + ahead));
    const kept = [...parts.keys()].filter((name) => isNear(periodOf(name), now));
    expect(new Set(kept)).toEqual(new Set(needed));
  }
});
