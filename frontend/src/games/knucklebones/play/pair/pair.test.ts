import { beforeEach, expect, test } from "vitest";
import { playedGames } from "../../saves/games";
import { begin, dropDie, leaveResult } from "../modes";
import { twoPlayersMode as mode, rename, resetScore, runningScore } from "./pair";

/** Seat 0 wins both games, the second with a 3 still to be dropped in column 3 by seat 1. */
const NEARLY_WON = "6111611161115222522252224333433343" + "11611161116122522252225233433343";

const saved = () => mode.store.read();

function finishMatch() {
  mode.store.update((now) => ({ ...now, first: 0, moves: NEARLY_WON, die: 3, seen: 1 }));
  const seen = saved();
  dropDie(mode, seen, 2);
  return seen;
}

beforeEach(() => {
  playedGames.update(() => ({}));
  mode.store.update(() => null);
  begin(mode, "local");
  rename(["Ana", ""]);
});

test("a match counts once, though a second tab repeats its last drop and the rematch", () => {
  const stale = finishMatch();
  dropDie(mode, stale, 2);
  expect(runningScore(saved())).toEqual([1, 0]);
  begin(mode, "local");
  begin(mode, "local");
  expect(runningScore(saved())).toEqual([1, 0]);
  finishMatch();
  leaveResult(mode, "local");
  expect(saved()).toMatchObject({ moves: "", names: ["Ana", ""], matchesWon: [2, 0] });
});

test("a match that is given up counts for neither", () => {
  mode.store.update((now) => ({ ...now, moves: NEARLY_WON }));
  begin(mode, "local");
  expect(runningScore(saved())).toEqual([0, 0]);
});

test("a match is kept with its players' names", () => {
  finishMatch();
  expect(Object.values(playedGames.read())).toMatchObject([{ names: ["Ana", ""] }]);
});

test.each([
  [
    ["Ana", "Bo"],
    [1, 0],
  ],
  [
    ["ANA", ""],
    [1, 0],
  ],
  [
    ["Cy", ""],
    [0, 0],
  ],
  [
    ["", "Ana"],
    [0, 0],
  ],
])("as %j, the score of Ana and a nameless player is %j", (names, score) => {
  finishMatch();
  rename(names);
  expect([saved().names, runningScore(saved())]).toEqual([names, score]);
});

test("resetting the score leaves a match under way as it is", () => {
  finishMatch();
  begin(mode, "local");
  mode.store.update((now) => ({ ...now, moves: "61" }));
  resetScore();
  expect([saved().moves, runningScore(saved())]).toEqual(["61", [0, 0]]);
});
