import { describe, expect, test, vi } from "vitest";
import { LANGUAGES } from "./catalogue";

vi.mock("../lib/prerendering", () => ({ prerendering: true }));

const files = import.meta.glob("/src/**/text/*/*.ts", { eager: true, import: "default" });

/** For each kind of argument: a value, then others that differ from it in one respect. */
const SAMPLES = [
  [3, 7],
  [
    [2, 5],
    [2, 6],
  ],
  eachFieldChanged({ gained: 4, removed: 2 }, { gained: 6, removed: 3 }),
  eachFieldChanged(
    { first: "2027-03-01", last: "2027-03-07", turns: 9 },
    { first: "2027-03-02", last: "2027-03-08", turns: 8 },
  ),
  ["2027-03-01", "2027-04-02"],
  ["mine", "theirs"],
];
const GARBLED = /undefined|NaN|\[object|Invalid Date/;

function eachFieldChanged(value, changes) {
  return [value, ...Object.keys(changes).map((key) => ({ ...value, [key]: changes[key] }))];
}

/** Every sentence and function of a language, by a path such as `/src/text/sync.ts.keep.title`. */
function catalogue(language) {
  const leaves = (value, path) =>
    typeof value === "object"
      ? Object.entries(value).flatMap(([key, inner]) => leaves(inner, `${path}.${key}`))
      : [[path, value]];
  const own = Object.entries(files).filter(([file]) => file.includes(`/text/${language}/`));
  return new Map(own.flatMap(([file, words]) => leaves(words, file.replace(`/${language}/`, "/"))));
}

/** What a function says for its first samples, then with each of the others in turn. */
function sentences(say, samples) {
  const first = samples.map(([value]) => value);
  const others = samples.flatMap(([, ...values], at) => values.map((v) => first.with(at, v)));
  return [first, ...others].map((values) => say(...values));
}

function heedsEverySample(say, samples) {
  try {
    const [first, ...others] = sentences(say, samples);
    return !GARBLED.test(first) && !others.includes(first);
  } catch {
    return false;
  }
}

/** Types are gone at run time, so the kinds of argument are found by trying them on the English. */
function samplesFor(say, chosen = []) {
  if (chosen.length === say.length) return heedsEverySample(say, chosen) ? chosen : undefined;
  return SAMPLES.map((kind) => samplesFor(say, [...chosen, kind])).find(Boolean);
}

const english = catalogue("en");
const functions = [...english].filter(([, entry]) => typeof entry === "function");
const samples = new Map(functions.map(([path, say]) => [path, samplesFor(say)]));

function everySentence(language) {
  return [...catalogue(language)].flatMap(([path, entry]) =>
    samples.has(path) ? sentences(entry, samples.get(path)) : entry,
  );
}

test("there are samples for every English function", () => {
  expect([...samples.keys()].filter((path) => !samples.get(path))).toEqual([]);
});

describe.each(LANGUAGES.filter((language) => language !== "en"))("%s", (language) => {
  const words = catalogue(language);

  test("has the sections, keys and list lengths of the English, and no others", () => {
    const shape = (entries) => [...entries].map(([path, entry]) => `${path}: ${typeof entry}`);
    expect(shape(words).sort()).toEqual(shape(english).sort());
  });

  test("uses every argument that the English uses", () => {
    const deaf = [...samples].filter(([path, kinds]) => !heedsEverySample(words.get(path), kinds));
    expect(deaf.map(([path]) => path)).toEqual([]);
  });

  test("leaves nothing blank, and no whole sentence in English", () => {
    const isLeft = (path, entry) => /( [a-z]+){2}/.test(entry) && entry === english.get(path);
    expect([...words].filter(([path, entry]) => !entry || isLeft(path, entry))).toEqual([]);
  });
});

test("French has curly apostrophes, and no-break spaces at its double punctuation", () => {
  const fault = /'|[^\u00a0][:;!?»]|«[^\u00a0]/;
  expect(everySentence("fr").filter((sentence) => fault.test(sentence))).toEqual([]);
});

test("Spanish opens every question and exclamation", () => {
  const unpaired = (sentence) => /[¿?¡!]/.test(sentence.replace(/¿[^?]+\?|¡[^!]+!/g, ""));
  expect(everySentence("es").filter(unpaired)).toEqual([]);
});
