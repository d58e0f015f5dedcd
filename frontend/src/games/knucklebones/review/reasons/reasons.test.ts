import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { readSolved } from "../../oracle/testing/grade";
import { makePosition, openColumns } from "../../rules";
import { parsePosition } from "../../rules/notation";
import english from "../../text/en/reasons";
import spanish from "../../text/es/reasons";
import french from "../../text/fr/reasons";
import { HABITS } from "./kinds";
import { reasonFor, runnerUp } from "./reason";
import { sentenceFor } from "./sentence";
import { isTrueOf, saysNothing } from "./testing/checker";
import { everyWorseDrop, readMistakes } from "./testing/mistakes";

vi.mock("../../../../lib/prerendering", () => ({ prerendering: true }));

const mistakes = readMistakes(readFileSync("../tests/vectors/mistakes.tsv", "utf8"));
const reasons = mistakes.map(({ position, best, played }) => reasonFor(position, best, played));
const explained = reasons.filter(({ fact }) => fact);

const reasonIn = (notation, good, bad) =>
  reasonFor(parsePosition(notation).position, good - 1, bad - 1);

function puzzleAnswers() {
  const file = readFileSync("../shared/dicehall/games/knucklebones/puzzles.tsv", "utf8");
  return everyWorseDrop(readSolved(file), "puzzles");
}

function falseReasons(choices) {
  return choices.flatMap(({ position, best, played }) => {
    const reason = reasonFor(position, best, played);
    const [sentence, notation] = [sentenceFor(reason), makePosition(position)];
    return isTrueOf(sentence, notation, best + 1, played + 1) ? [] : `${notation}: ${sentence}`;
  });
}

test("of 2,000 mistakes, each has a true reason, and one fact decides over four in five", () => {
  expect(mistakes).toHaveLength(2000);
  expect(falseReasons(mistakes)).toEqual([]);
  expect(reasons.map(sentenceFor).filter(saysNothing)).toEqual([]);
  expect(1 - explained.length / mistakes.length).toBeLessThan(0.2);
});

test("nothing is false between any two columns, however close", { tags: ["slow"] }, () => {
  const solved = readSolved(readFileSync("../tests/vectors/positions.tsv", "utf8"));
  const choices = solved.flatMap(({ position }) =>
    openColumns(position.mine).flatMap((best, _, open) =>
      open.filter((played) => played !== best).map((played) => ({ position, best, played })),
    ),
  );
  expect(falseReasons(choices)).toEqual([]);
});

test(
  "every wrong answer to every puzzle has a true reason",
  { tags: ["slow"] },
  () => {
    const answers = puzzleAnswers();
    const sentences = answers.map(({ position, best, played }) =>
      sentenceFor(reasonFor(position, best, played)),
    );
    expect(answers.length).toBeGreaterThan(10_000);
    expect(falseReasons(answers)).toEqual([]);
    expect(sentences.filter(saysNothing)).toEqual([]);
  },
  60_000,
);

test("the facts explain something: they would seldom have argued for the mistake", () => {
  const argued = mistakes.filter(
    ({ position, best, played }) => reasonFor(position, played, best).fact,
  );
  expect(argued.length / mistakes.length).toBeLessThan(0.1);
});

test("the checker refuses a reason with any figure changed, or with its columns swapped", () => {
  const accepted = mistakes.slice(0, 300).flatMap(({ notation, best, played }, at) => {
    const sentence = sentenceFor(reasons[at]);
    const [good, bad] = [best + 1, played + 1];
    const swapped = sentence.replace(/(?<=olumn )\d/g, (one) => (+one === good ? bad : good));
    const raised = sentence.replace(/(?<!olumn |\d)\d+/, (figure) => (+figure % 6) + 7);
    return [
      ...(raised !== sentence && isTrueOf(raised, notation, good, bad) ? [raised] : []),
      ...(reasons[at].kind === "missedKnockOut" && isTrueOf(swapped, notation, bad, good)
        ? [swapped]
        : []),
    ];
  });
  expect(accepted).toEqual([]);
});

test("the checker refuses a contrast with any one figure changed, or with its halves swapped", () => {
  const accepted = mistakes.flatMap(({ notation, best, played }, at) => {
    if (reasons[at].fact) return [];
    const sentence = sentenceFor(reasons[at]);
    const changed = [...sentence.matchAll(/\d+/g)].map(
      ({ index, 0: figure }) =>
        sentence.slice(0, index) + sentence.slice(index).replace(figure, String(+figure + 1)),
    );
    const swapped = sentence.replace(/it (.+)(, while column \d )(.+)\./, "it $3$2$1.");
    return [...changed, swapped].filter((each) => isTrueOf(each, notation, best + 1, played + 1));
  });
  expect(accepted).toEqual([]);
});

test.each([
  ["2-22-1 6-0-554 5", 3, 2, "missedKnockOut", { tray: "theirs", column: 2, face: 5 }],
  ["66-1-2 123-0-0 6", 1, 2, "missedMatch", { tray: "mine", column: 0, face: 6 }],
  ["5-4-1 4-0-523 6", 3, 1, "exposedDice", { tray: "theirs", column: 2 }],
  ["66-0-0 3-24-63 5", 2, 1, "wastedRoom", { tray: "mine", column: 0, face: 6 }],
  ["3-0-23 1-1-566 4", 2, 3, "lostThreat", { tray: "theirs", column: 2, face: 6 }],
  ["66-55-0 454-1-6 4", 3, 1, "helpfulKnockOut", { tray: "mine", column: 0, face: 6 }],
  ["0-22-115 231-436-24 2", 1, 2, "wrongPace", { tray: "theirs", column: 0, face: 2 }],
])("in %s, column %i beats column %i as a case of %s", (notation, good, bad, kind, dice) => {
  expect(reasonIn(notation, good, bad)).toMatchObject({ kind, pointed: [dice] });
});

test.each([
  [
    "2-2-41 443-0-235 5",
    "it knocks out a 5 for a swing of 10 points, while column 2 adds 5 points and keeps the 4 in column 3 safe",
  ],
  [
    "5-1-6 0-2-34 5",
    "it faces a column with only one free cell, while column 2 saves a cell opposite the 4",
  ],
])("where no one fact decides, as in %s, the reason says what each drop does", (notation, said) => {
  const reason = reasonIn(notation, 3, 2);
  expect(reason).toMatchObject({ kind: "unclear", pointed: [] });
  expect(sentenceFor(reason)).toBe(`On balance column 3 is better: ${said}.`);
});

test("every habit has a name and a tip", () => {
  expect(Object.keys(english.kinds)).toEqual([...HABITS]);
});

const TRANSLATIONS = [
  ["French", french],
  ["Spanish", spanish],
];

function sentencesIn(words, all) {
  const original = { ...english };
  Object.assign(english, words);
  const sentences = all.map(sentenceFor);
  Object.assign(english, original);
  return sentences;
}

test.each(TRANSLATIONS)("%s gives the same figures as English", (_, words) => {
  const figures = (sentence) => sentence.match(/\d+/g).sort().join();
  expect(sentencesIn(words, reasons).map(figures)).toEqual(reasons.map(sentenceFor).map(figures));
});

test(
  "every puzzle's reason is short enough for a small phone",
  { tags: ["slow"] },
  () => {
    // About four lines at 360×640. With a fifth the dice are too small.
    const LONGEST = 178;
    const all = puzzleAnswers().map(({ position, best, played }) =>
      reasonFor(position, best, played),
    );
    const sentences = [english, french, spanish].flatMap((words) => sentencesIn(words, all));
    expect(sentences.filter(({ length }) => length > LONGEST)).toEqual([]);
  },
  60_000,
);

test("the best column is held against the next, but never against its equal", () => {
  expect(runnerUp([0.2, 0.6, 0.4], 1)).toBe(2);
  expect(runnerUp([0.6, 0.6, 0.4], 1)).toBe(2);
  expect(runnerUp([0.6, 0.6, null], 1)).toBeNull();
  expect(runnerUp([null, 1, null], 1)).toBeNull();
});
