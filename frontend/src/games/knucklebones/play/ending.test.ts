import { expect, test } from "vitest";
import { endingOf } from "./ending";

const [HIGH, LOW] = ["616161525252434343", "111111222222333333"].map((drops) => drops.match(/../g));
const game = (first, second) =>
  first
    .map((drop, at) => drop + second[at])
    .join("")
    .slice(0, -2);
const WON = game(HIGH, LOW) + game(LOW, HIGH);
const LOST = game(LOW, HIGH) + game(HIGH, LOW);
const DRAWN = `${game(HIGH, LOW) + game(HIGH, LOW)}${"11".repeat(199)}12`;

function ending(rung, moves, ...beaten) {
  const record = (opponent, moves) => ({ opponent, at: 0, first: 0, moves });
  const earlier = Object.fromEntries(beaten.map((each) => [each, record(each, WON)]));
  return endingOf({ ...earlier, now: record(rung, moves) }, { id: "now", first: 0, moves }, rung);
}

test("a first win unlocks the next opponent", () => {
  expect(ending("novice", WON)).toEqual({
    outcome: "won",
    next: "apprentice",
    isUnlocked: true,
    isTop: false,
  });
});

test("a repeat win unlocks nobody, and leads to whoever is still to be beaten", () => {
  expect(ending("novice", WON, "novice", "apprentice")).toMatchObject({
    next: "player",
    isUnlocked: false,
  });
});

test("with everyone beaten a rematch comes next, and only the last opponent is the top", () => {
  expect(ending("oracle", WON, "master")).toMatchObject({ next: undefined, isTop: true });
  expect(ending("novice", WON, "oracle")).toMatchObject({ next: undefined, isTop: false });
});

test.each([
  ["lost", LOST],
  ["drawn", DRAWN],
])("a match that is %s leads to a rematch", (outcome, moves) => {
  expect(ending("oracle", moves, "master")).toEqual({
    outcome,
    next: undefined,
    isUnlocked: false,
    isTop: false,
  });
});
