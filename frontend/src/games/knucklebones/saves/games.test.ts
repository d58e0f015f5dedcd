import * as v from "valibot";
import { expect, test } from "vitest";
import { playedGames } from "./games";

const WHOLE_GAME = "6111611161115222522252224333433343";
const free = { opponent: "oracle", at: 0, bestOf: 1, first: 0, seat: 0, moves: WHOLE_GAME };
const isRecord = (game) => v.is(playedGames.schema, { a: game });

test("a game that is recorded twice keeps its first record", () => {
  playedGames.add("a", free);
  playedGames.add("a", { ...free, hinted: [0] });
  expect(playedGames.read()).toEqual({ a: free });
});

test("an unfinished series is a record only if it says why it stopped", () => {
  const stopped = { ...free, opponent: "online", name: "Ana", bestOf: 3 };
  expect(isRecord(free)).toBe(true);
  expect(isRecord(stopped)).toBe(false);
  expect(isRecord({ ...stopped, ending: "resigned" })).toBe(true);
  expect(isRecord({ ...stopped, ending: "resigned", moves: "74" })).toBe(false);
});
