/**
 * Prints some reasons to read, then the shares of each kind over tests/vectors/mistakes.tsv.
 * Usage: frontend/node_modules/.bin/tsx bench/reasons.ts [--sample 50] [--language fr]
 */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { MISTAKE_KINDS } from "../frontend/src/games/knucklebones/review/reasons/kinds";
import { reasonFor } from "../frontend/src/games/knucklebones/review/reasons/reason";
import {
  type Mistake,
  readMistakes,
} from "../frontend/src/games/knucklebones/review/reasons/testing/mistakes";
import { percent, printHeadings, printRow } from "./markdown";

const { values } = parseArgs({
  options: {
    sample: { type: "string", default: "50" },
    language: { type: "string", default: "en" },
  },
});

// The catalogue needs Vite, as it does when pages are prerendered.
const root = fileURLToPath(new URL("../frontend/", import.meta.url));
const { createServer } = await import(createRequire(root).resolve("vite"));
const server = { middlewareMode: true, ws: false, watch: null };
const vite = await createServer({
  root,
  server,
  configFile: false,
  optimizeDeps: { noDiscovery: true },
});
const wordsIn = async (language: string) =>
  (await vite.ssrLoadModule(`/src/games/knucklebones/text/${language}/reasons.ts`)).default;
const words = Object.assign(await wordsIn("en"), await wordsIn(values.language));
const { sentenceFor } = await vite.ssrLoadModule(
  "/src/games/knucklebones/review/reasons/sentence.ts",
);
await vite.close();

const file = new URL("../tests/vectors/mistakes.tsv", import.meta.url);
const mistakes = readMistakes(readFileSync(file, "utf8"));
const reason = ({ position, best, played }: Mistake) => reasonFor(position, best, played);
const backwards = ({ position, best, played }: Mistake) => reasonFor(position, played, best);

for (const mistake of mistakes.slice(0, Number(values.sample))) {
  console.log(`${mistake.notation.padEnd(24)}${sentenceFor(reason(mistake))}`);
}

const players = ["novice", "apprentice", "player", "expert"];
const groups = [mistakes, ...players.map((name) => mistakes.filter((one) => one.player === name))];
const shares = (holds: (mistake: Mistake) => boolean) =>
  groups.map((group) => `${percent(group.filter(holds).length / group.length)}%`);

console.log();
printHeadings("kind", "all", ...players);
printRow("mistakes", ...groups.map(({ length }) => length));
for (const kind of MISTAKE_KINDS) {
  printRow(words.kinds[kind].name, ...shares((mistake) => reason(mistake).kind === kind));
}
printRow("A reason for the worse column", ...shares((one) => backwards(one).fact !== null));
