import { beforeEach, expect, test } from "vitest";
import { matchResults, playedTurns } from "../../games/four-throws/saves/turns";
import { playedGames } from "../../games/knucklebones/saves/games";
import { recordMatch } from "./recordMatch";

beforeEach(() => {
  playedGames.update(() => ({}));
});

const knucklebones = (fields = {}) => ({
  id: "k",
  game: "knucklebones",
  best_of: 3,
  status: "finished",
  you: 1,
  resigned: 0,
  finished_at: "2027-03-01T12:05:00Z",
  expires_at: "2027-03-01T13:00:00Z",
  seats: [{ nickname: "Ana" }, { nickname: "Bo" }],
  table: { dice: [5, 6], drops: [0, 2] },
  ...fields,
});

test("a match of Knucklebones is recorded once, as it was first seen to end", () => {
  recordMatch(knucklebones());
  recordMatch(knucklebones({ seats: [{ nickname: null }, { nickname: "Bo" }] }));
  expect(playedGames.read()).toEqual({
    k: {
      opponent: "online",
      name: "Ana",
      at: Date.parse("2027-03-01T12:05:00Z"),
      bestOf: 3,
      first: 0,
      seat: 1,
      moves: "5163",
      ending: "opponent-resigned",
    },
  });
});

test("the computer is recorded as itself, and a person who takes its name as a person", () => {
  recordMatch(knucklebones({ seats: [{ nickname: null, computer: true }, { nickname: "Bo" }] }));
  recordMatch(knucklebones({ id: "p", seats: [{ nickname: "The computer" }, { nickname: "Bo" }] }));
  const { k, p } = playedGames.read();
  expect([k.opponent, k.computer, k.name]).toEqual(["online", true, undefined]);
  expect([p.computer, p.name]).toEqual([undefined, "The computer"]);
});

test.each([
  ["resigned", { resigned: 1 }],
  ["expired", { status: "expired", resigned: null, finished_at: null }],
  [undefined, { status: "playing", resigned: null }],
  [undefined, { you: null }],
  [undefined, { status: "expired", clock_doubted: true }],
  [undefined, { status: "expired", same_player: true }],
  [undefined, { status: "expired", table: { dice: [5], drops: [0] } }],
])("its record's ending is %s for %j", (ending, fields) => {
  recordMatch(knucklebones(fields));
  expect(Object.values(playedGames.read()).map((played) => played.ending)).toEqual(
    ending ? [ending] : [],
  );
});

test("a game of a match that goes on is kept, until the match takes its place", () => {
  const drops = [..."6111611161115222522252224333433343".matchAll(/(.)(.)/g)];
  const table = { dice: drops.map((drop) => +drop[1]), drops: drops.map((drop) => drop[2] - 1) };
  recordMatch(knucklebones({ table, status: "playing", resigned: null, finished_at: null }));
  expect(Object.keys(playedGames.read())).toEqual(["k/1"]);
  recordMatch(knucklebones({ table }));
  expect(playedGames.read()).toEqual({ k: expect.objectContaining({ ends: [Date.now()] }) });
});

test("a turn of Four Throws is recorded when banked, and its result when there is one", () => {
  const banked = (nickname, score) => ({
    nickname,
    finished: true,
    turn: { throws: [[5, 5, 1, 2]], holds: [], score },
  });
  const match = { id: "f", game: "four-throws", you: 0, created_at: "2027-03-01T12:00:00Z" };
  recordMatch({ ...match, winner: null, seats: [banked("Ana", 18)] });
  expect([Object.keys(playedTurns.read()), matchResults.read()]).toEqual([["match:f"], {}]);
  recordMatch({ ...match, winner: 1, seats: [banked("Ana", 18), banked("Bo", 33)] });
  expect(matchResults.read()).toEqual({ f: { name: "Bo", outcome: "lost", theirScore: 33 } });
});
