import * as v from "valibot";
import { expect, test } from "vitest";
import { recordAgainst, unlockedRungs } from "../play/computer/ladder";
import { ladderResults } from "./ladderResults";

const FIRST_ROLLER_WINS = "6111611161115222522252224333433343";
const SECOND_ROLLER_WINS = "1161116111612252225222523343334333";
const DRAWN_AT_THE_LIMIT = `${"11".repeat(199)}12`;

const series = (opponent, first, ...games) => ({ opponent, at: 0, first, moves: games.join("") });
const won = (opponent) => series(opponent, 0, FIRST_ROLLER_WINS, SECOND_ROLLER_WINS);
const lost = (opponent) => series(opponent, 1, FIRST_ROLLER_WINS, SECOND_ROLLER_WINS);
const drawn = (opponent) =>
  series(opponent, 0, FIRST_ROLLER_WINS, FIRST_ROLLER_WINS, DRAWN_AT_THE_LIMIT);

test("only a won series unlocks the next opponent", () => {
  const results = { a: lost("novice"), b: drawn("novice") };
  expect(recordAgainst(results, "novice")).toEqual({ won: 0, drawn: 1, lost: 1 });
  expect(unlockedRungs(results)).toEqual(["novice"]);
  expect(unlockedRungs({ ...results, c: won("novice") })).toEqual(["novice", "apprentice"]);
});

test("the Oracle is unlocked by the Master, and is the last rung", () => {
  expect(unlockedRungs({ a: won("expert") })).not.toContain("oracle");
  expect(unlockedRungs({ a: won("master") }).at(-1)).toBe("oracle");
  expect(unlockedRungs({ a: won("oracle") })).toHaveLength(6);
});

test("a series that is recorded twice counts once", () => {
  ladderResults.add("a", won("novice"));
  ladderResults.add("a", lost("novice"));
  expect(recordAgainst(ladderResults.read(), "novice")).toEqual({ won: 1, drawn: 0, lost: 0 });
});

test.each([
  ["unfinished", FIRST_ROLLER_WINS],
  ["played past its end", `${won("novice").moves}11`],
  ["misspelt", "74"],
  ["overfull", "11221122112211"],
])("a series that is %s is not a record", (_, moves) => {
  expect(v.is(ladderResults.schema, { a: won("novice") })).toBe(true);
  expect(v.is(ladderResults.schema, { a: series("novice", 0, moves) })).toBe(false);
});
