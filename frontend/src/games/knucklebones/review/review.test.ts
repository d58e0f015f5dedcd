import fc from "fast-check";
import { expect, test } from "vitest";
import { oracleReview, quickJudgement } from "../oracle/oracle";
import { loadOpponent } from "../play/computer/opponents";
import { isOver, leader, replayGame, scores } from "../rules";
import { parsePosition } from "../rules/notation";
import { anyGame } from "../rules/testing/arbitraries";
import { namedReviewLink, reviewLink } from "./link";
import { readReviewLink } from "./readLink";
import { gameAt } from "./record";
import { dearestMistake, review, roundedSplit } from "./review";
import { verdictOf } from "./verdicts";

const linked = (drops, side = 1) => readReviewLink(`#drops=${drops}&side=${side}`).record;
/** Nine dice fill the first roller's tray, with no knock-outs on the way, and it is far behind. */
const LOST = "ajajajenenenirirc";

test("luck and decisions add up to the result, in thousandths too", async () => {
  const judge = await loadOpponent("expert");
  const addsUp = fc.property(anyGame, (game) => {
    const found = review(game, judge);
    expect(0.5 + found.luck - found.costs[0] + found.costs[1]).toBeCloseTo(found.result, 9);
    expect(Math.min(...found.costs)).toBeGreaterThanOrEqual(0);
    const { start, luck, mine, theirs, end } = roundedSplit(found);
    expect(start + luck - mine + theirs).toBe(end);
    expect(Math.abs(luck - 1000 * found.luck)).toBeLessThanOrEqual(1.5);
  });
  fc.assert(addsUp, { seed: 1, numRuns: 200 });
});

test("a roll's luck and a drop's cost go to whoever moved", () => {
  const chances = [
    [0.6, 0.5, 0.55],
    [0.3, 0.7, 0.2],
  ];
  const { drops, luck, costs, result } = review(linked("ca"), (_, left) => chances[1 - left]);
  expect(drops.map(({ seat, best, verdict }) => [seat, best, verdict])).toEqual([
    [0, 0, "inaccuracy"],
    [1, 1, "blunder"],
  ]);
  expect([luck, ...costs, result]).toEqual([-0.15, 0.05, 0.4, 0.7].map((x) => expect.closeTo(x)));
});

test("the Oracle's review ends on the true result, and is the same from either side", () => {
  const [mine, theirs] = [oracleReview(linked(LOST)), oracleReview(linked(LOST, 2))];
  expect(isOver(gameAt(linked(LOST)))).toBe(true);
  expect([mine.result, theirs.result]).toEqual([0, 1]);
  expect(0.5 + mine.luck - mine.costs[0] + mine.costs[1]).toBeCloseTo(0, 9);
  expect(mine.luck).toBeCloseTo(-theirs.luck, 9);
  expect(mine.costs).toEqual(theirs.costs.toReversed());
});

test("passing over a triple of sixes is a blunder, and knocking it out is best", () => {
  const verdict = (last) => oracleReview(linked(`pbpep${last}`)).drops.at(-1);
  expect(verdict("q")).toMatchObject({ verdict: "blunder", best: 0 });
  expect(verdict("p")).toMatchObject({ verdict: "best", cost: 0 });
});

test("a game from a set position starts at that position's chance", () => {
  const { position } = parsePosition("111-13-25 33-56-4 2");
  const link = reviewLink({ first: 1, moves: [{ die: 2, column: 1 }] }, 0, "master", position);
  const { start, luck, costs, result } = oracleReview(readReviewLink(link.split("#")[1]).record);
  const exact = [1 - 0.12, 0, 0, 0.12 - 0.0805, 1 - 0.0805];
  expect([start, luck, ...costs, result]).toEqual(exact.map((value) => expect.closeTo(value)));
});

test("a game that ends on the 200th die is reviewed to its true result", async () => {
  const game = replayGame(0, Array(200).fill({ die: 1, column: 0 }));
  expect(leader(scores(game))).toBe(1);
  const { result, drops } = review(game, await loadOpponent("expert"));
  expect(result).toBe(0);
  expect(drops.at(-1).chances).toEqual([1, 0.5, 0.5]);
});

test.each([
  [0.0009, "best"],
  [0.001, "good"],
  [0.02, "inaccuracy"],
  [0.06, "blunder"],
])("a drop that costs %f is marked %s", (cost, verdict) => {
  expect(verdictOf(cost)).toBe(verdict);
});

test("a link gives back its game, with the reader in seat 0", () => {
  const roundTrip = fc.property(anyGame, fc.constantFrom(0, 1), (game, seat) => {
    fc.pre(game.moves.length > 0);
    const read = readReviewLink(reviewLink(game, seat, "master").split("#")[1]);
    expect(read.record.moves).toEqual(game.moves);
    expect(gameAt(read.record).trays[0]).toEqual(game.trays[seat]);
    expect(read.rival).toBe("master");
  });
  fc.assert(roundTrip, { seed: 1 });
});

test("a link opens on the final table, unless it names a drop", () => {
  const steps = ["", "&at=1", "&at=x"].map((at) => readReviewLink(`#drops=pbpepq${at}`).step);
  expect(steps).toEqual([6, 0, 6]);
});

test("a link's names come back as they were written, the near seat's first", () => {
  const game = replayGame(0, [{ die: 1, column: 0 }]);
  const read = (naming) => readReviewLink(namedReviewLink(game, 1, naming).split("#")[1]);
  const names = ["Zoë &side=2 $&", "<b>#1 100%."];
  expect(read({ names, onlooker: true })).toMatchObject({
    names: names.toReversed(),
    onlooker: true,
    record: { first: 1 },
  });
  expect(read({ names: ["", ""] })).toMatchObject({ names: ["", ""], onlooker: false });
});

test("a name from a link is cut short, and loses its control characters", () => {
  const { names } = readReviewLink(`#near=${"🎲".repeat(9999)}&far=%E2%80%AEA%0Ana&drops=a`);
  expect(names).toEqual(["🎲".repeat(40), "Ana"]);
});

test("a side's story is what its drops cost, and its dearest mistake", () => {
  const chances = [0.47, 0.49, 0.4, 0.5].map((played) => [played, 0.5, 0.5]);
  const found = review(linked("adgj"), (_, left) => chances[3 - left]);
  expect(dearestMistake(found, 0)).toEqual({ step: 2, cost: expect.closeTo(10) });
  expect(dearestMistake(found, 1)).toBeUndefined();
});

test("a quick judgement gives each drop's cost and kind, and knows which had no choice", () => {
  expect(quickJudgement(linked("pbpepq")).at(-1)).toMatchObject({
    seat: 1,
    best: 0,
    kind: "missedKnockOut",
  });
  const [quick, full] = [quickJudgement(linked(LOST)), oracleReview(linked(LOST)).drops];
  expect(quick.map(({ cost }) => cost)).toEqual(full.map(({ cost }) => expect.closeTo(cost, 1)));
  expect(quick.flatMap(({ choice }, at) => (choice ? [] : at + 1))).toEqual([13, 14, 15, 16, 17]);
});

test("a released link keeps its meaning, whatever its case or extra fields", () => {
  const { record, rival, step } = readReviewLink("#DROPS=aR%20k&side=2&rival=wizard&at=99&x=1");
  expect(gameAt(record).trays).toEqual([
    [[], [], [6]],
    [[1], [4], []],
  ]);
  expect([record.first, rival, step]).toEqual([1, undefined, 3]);
});

test.each([
  ["", { kind: "empty" }],
  ["#drops=ab&side=3", { kind: "side" }],
  ["#drops=a&from=5-0-0_5-0-0_1", { kind: "start" }],
  ["#drops=a&from=5-0-0_0-0-0_2", { kind: "start" }],
  ["#drops=abz", { kind: "letter", drop: 3 }],
  ["#drops=adadada", { kind: "full", drop: 7 }],
  [`#drops=${LOST}r`, { kind: "over", drop: 18 }],
  [`#drops=${"a".repeat(100_000)}`, { kind: "over", drop: 201 }],
])("a bad link is refused with the reason (%#)", (fragment, fault) => {
  expect(readReviewLink(fragment)).toEqual(fault);
});
