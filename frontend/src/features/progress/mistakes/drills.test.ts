import { expect, test } from "vitest";
import { seededRandom } from "../../../games/knucklebones/play/computer/random";
import { dropEffect, makePosition } from "../../../games/knucklebones/rules";
import { dropMistakes, holdMistakes, shuffled } from "./mistakes";
import { pileOf } from "./schedule";

const march = (day) => Date.UTC(2027, 2, day, 12);
const slip = { id: "a", at: march(1), cost: 3 };
const answers = (...days) =>
  days.map(([day, solved]) => ({ mistake: "a", at: march(day) + 1, solved }));
const sizes = ({ waiting, resting, retired }) => [waiting.length, resting.length, retired];
const [WAITING, RESTING, RETIRED] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

test.each([
  ["not yet retried", answers(), 1, WAITING],
  ["solved two days ago", answers([1, true]), 3, RESTING],
  ["solved three days ago", answers([1, true]), 4, WAITING],
  ["solved again on its return", answers([4, true], [1, true]), 30, RETIRED],
  ["solved twice in one day", answers([1, true], [1, true]), 4, WAITING],
  ["missed today", answers([1, false]), 1, RESTING],
  ["missed yesterday", answers([1, false]), 2, WAITING],
  ["solved, missed and solved", answers([1, true], [4, false], [5, true]), 8, WAITING],
])("a mistake that is %s is in the right pile", (_, retries, day, pile) => {
  expect(sizes(pileOf([slip], retries, march(day)))).toEqual(pile);
});

test("a retired mistake that is made again comes back, once", () => {
  const again = { ...slip, at: march(9) };
  const retries = answers([1, true], [4, true]);
  expect(sizes(pileOf([again, slip], retries, march(9)))).toEqual(WAITING);
  expect(sizes(pileOf([again, slip], retries, march(8)))).toEqual(RETIRED);
});

test("the dearest is dealt first", () => {
  const mistakes = [slip, { ...slip, id: "b", cost: 9 }, { ...slip, id: "c", cost: 5 }];
  expect(pileOf(mistakes, [], march(1)).waiting.map(({ id }) => id)).toEqual(["b", "c", "a"]);
});

const drop = (position) => dropMistakes([{ position, played: 1, cost: 7 }], 0)[0];

test("a shuffle moves the columns, and leaves the mistake the same one", () => {
  const mistake = drop("35-0-66 2-44-0 4");
  const random = seededRandom(1);
  const deals = Array.from({ length: 50 }, () => shuffled(mistake, random));
  const written = new Set(deals.map(({ position }) => makePosition(position)));
  expect(written.size).toBe(5);
  expect(written).not.toContain("35-0-66 2-44-0 4");
  for (const { position, played } of deals) {
    expect(dropEffect(position, played).removed).toBe(2);
    expect(drop(makePosition(position)).id).toBe(mistake.id);
  }
});

const throws = [
  [6, 6, 6, 1],
  [2, 1, 4, 6],
];
const turn = (mode) => ({ id: "", at: 0, turn: { mode, day: "2027-03-01", throws, holds: [[]] } });

test("a turn's mistake shows no throw that came after it", () => {
  const [first, second] = holdMistakes(turn("practice"), "2027-03-01");
  expect(first).toMatchObject({ id: "four-throws:1666 3", played: [] });
  expect(first.turn).toEqual({ throws: [throws[0]], holds: [], finished: false });
  expect(second).toMatchObject({ id: "four-throws:1246 2", played: "bank" });
});

test.each(["casual", "ranked"])("a %s daily is dealt only once its day has closed", (mode) => {
  expect(holdMistakes(turn(mode), "2027-02-28")).toEqual([]);
  expect(holdMistakes(turn(mode), "2027-03-01")).toEqual([]);
  expect(holdMistakes(turn(mode), "2027-03-02")).toHaveLength(2);
});
