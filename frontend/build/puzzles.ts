import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import {
  DAYS_A_PART,
  FIRST_DAY,
  PUZZLES_A_DAY,
  partName,
} from "../src/features/puzzles/puzzlesOfTheDay.ts";
import { DAY_MS, startOf } from "../src/lib/days.ts";
import type { Period } from "../src/shell/offline/periods.ts";

const text = readFileSync(
  new URL("../../shared/dicehall/games/knucklebones/puzzles.tsv", import.meta.url),
  "utf8",
);
const lines = text.trimEnd().split("\n");
const file = {
  days: lines.length / PUZZLES_A_DAY,
  hash: createHash("sha256").update(`${DAYS_A_PART} ${text}`).digest("hex").slice(0, 8),
};

const parts = Array.from({ length: Math.ceil(file.days / DAYS_A_PART) }, (_, part) => {
  const [first, end] = [part * DAYS_A_PART, Math.min((part + 1) * DAYS_A_PART, file.days)];
  const period: Period = {
    from: startOf(FIRST_DAY) + first * DAY_MS,
    length: (end - first) * DAY_MS,
    every: file.days * DAY_MS,
  };
  const source = JSON.stringify(lines.slice(first * PUZZLES_A_DAY, end * PUZZLES_A_DAY));
  return { fileName: partName(file, part), source, period };
});

/** Cuts the server's file of puzzles into parts, so that a browser fetches only a few weeks. */
export function puzzles(): Plugin {
  return {
    name: "dicehall:puzzles",
    config: () => ({ define: { PUZZLE_FILE: JSON.stringify(file) } }),
    generateBundle() {
      for (const { fileName, source } of parts) this.emitFile({ type: "asset", fileName, source });
    },
  };
}

/** When a built file is needed, if it is a part of the puzzles. */
export function periodOf(path: string): Period | undefined {
  return parts.find(({ fileName }) => fileName === path)?.period;
}
