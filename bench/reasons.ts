/**
 * Counts reasons over tests/vectors/mistakes.tsv, every wrong answer to a puzzle, and the worst
 * drops of fresh games. Then prints some to read: with --contrasts, those that no one fact decides.
 * Usage: frontend/node_modules/.bin/tsx bench/reasons.ts [--sample 50] [--language fr] [--contrasts]
 *   [--games 2000]
 */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { trialGames } from "../frontend/src/features/progress/level/testing/trial";
import { oracle } from "../frontend/src/games/knucklebones/oracle/oracle";
import { readSolved } from "../frontend/src/games/knucklebones/oracle/testing/grade";
import { HABITS } from "../frontend/src/games/knucklebones/review/reasons/kinds";
import { reasonFor } from "../frontend/src/games/knucklebones/review/reasons/reason";
import {
  isTrueOf,
  saysNothing,
} from "../frontend/src/games/knucklebones/review/reasons/testing/checker";
import {
  everyWorseDrop,
  type Mistake,
  readMistakes,
} from "../frontend/src/games/knucklebones/review/reasons/testing/mistakes";
import { parsePosition } from "../frontend/src/games/knucklebones/rules/notation";
import { percent, printHeadings, printRow } from "./markdown";

const { values } = parseArgs({
  options: {
    sample: { type: "string", default: "50" },
    contrasts: { type: "boolean", default: false },
    games: { type: "string", default: "2000" },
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
const [words, translated] = [await wordsIn("en"), { ...(await wordsIn(values.language)) }];
const { sentenceFor } = await vite.ssrLoadModule(
  "/src/games/knucklebones/review/reasons/sentence.ts",
);
await vite.close();

const PLAYERS = ["novice", "apprentice", "player", "expert"] as const;

/** The costliest mistake of each trial game, against the column that the Oracle would play. */
async function worstDrops(games: number): Promise<Mistake[]> {
  const played = await Promise.all(
    PLAYERS.map((rung) => trialGames(rung, Math.ceil(games / PLAYERS.length), 3)),
  );
  return played.flat().flatMap(({ mistakes }) => {
    const [worst] = mistakes.toSorted((a, b) => b.cost - a.cost);
    const parsed = worst && parsePosition(worst.position);
    if (!worst || !parsed?.ok) return [];
    const solved = { position: parsed.position, exact: oracle(parsed.position) };
    return everyWorseDrop([solved], "trial").filter(({ played }) => played === worst.played);
  });
}

const read = (path: string) => readFileSync(new URL(`../${path}`, import.meta.url), "utf8");
const mistakes = readMistakes(read("tests/vectors/mistakes.tsv"));
const puzzles = readSolved(read("shared/dicehall/games/knucklebones/puzzles.tsv"));
const groups: Record<string, Mistake[]> = {
  all: mistakes,
  ...Object.fromEntries(
    PLAYERS.map((name) => [name, mistakes.filter(({ player }) => player === name)]),
  ),
  puzzles: everyWorseDrop(puzzles, "puzzles"),
  "worst drops": await worstDrops(Number(values.games)),
};

const reason = ({ position, best, played }: Mistake) => reasonFor(position, best, played);
const backwards = ({ position, best, played }: Mistake) => reasonFor(position, played, best);
const sentence = (mistake: Mistake): string => sentenceFor(reason(mistake));
const isFalse = (one: Mistake) =>
  !isTrueOf(sentence(one), one.notation, one.best + 1, one.played + 1);

type Test = (mistake: Mistake) => boolean;
const counts = (holds: Test) => Object.values(groups).map((group) => group.filter(holds).length);
const shares = (holds: Test) =>
  Object.values(groups).map((group) => `${percent(group.filter(holds).length / group.length)}%`);

printHeadings("kind", ...Object.keys(groups));
printRow("mistakes", ...counts(() => true));
for (const kind of HABITS) {
  printRow(words.kinds[kind].name, ...shares((mistake) => reason(mistake).kind === kind));
}
printRow("Decided by one fact", ...shares((one) => reason(one).fact !== null));
printRow("A fact for the worse column", ...shares((one) => backwards(one).fact !== null));
printRow("No reason at all", ...counts((one) => saysNothing(sentence(one))));
printRow("False", ...counts(isFalse));

// The checker reads English, so the language changes only now.
Object.assign(words, translated);
console.log();
const toRead = mistakes.filter((one) => !values.contrasts || !reason(one).fact);
for (const mistake of toRead.slice(0, Number(values.sample))) {
  console.log(`${mistake.notation.padEnd(24)}${sentence(mistake)}`);
}
