import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { playedTurns } from "../../../games/four-throws/saves/turns";
import { playedGames } from "../../../games/knucklebones/saves/games";
import { recordGame, recordParty } from "./recordParty";

let answers: Record<string, object>;
let asked: string[];
let parties = 0;
let id: string;

beforeEach(() => {
  [answers, asked, id] = [{}, [], `p${++parties}`];
  playedTurns.update(() => ({}));
  playedGames.update(() => ({}));
  vi.stubGlobal("fetch", async (address) => {
    const path = address.replace("/api/v1", "").replace(`/parties/${id}`, "");
    asked.push(path);
    return path in answers ? Response.json(answers[path]) : Response.json({}, { status: 404 });
  });
});
afterEach(() => vi.unstubAllGlobals());

const turnOf = (face, fields = {}) => ({
  throws: [[face, 2, 3, 4]],
  holds: [],
  finished: true,
  timed_out: false,
  ...fields,
});
const partyWith = (me) => ({
  id,
  you: 1,
  round: me.scores.length,
  players: [{ seat: 0 }, { seat: 1, since: 1, turn: null, match: null, ...me }],
});
const roundWith = (play) => ({
  players: [
    { seat: 0, turn: turnOf(6), match: "x" },
    { seat: 1, ...play },
  ],
});
const gameOf = (id, drops = [0, 2]) => ({
  id,
  party: "p",
  best_of: 1,
  status: "finished",
  you: 1,
  resigned: 0,
  finished_at: "2027-03-01T12:05:00Z",
  seats: [{ nickname: "Ana" }, { nickname: "Bo" }],
  table: { dice: [5, 6], drops },
});
const here = { inRound: false, isStillHere: () => true };
const firstDice = () => Object.values(playedTurns.read()).map(({ throws }) => throws[0][0]);

test("the latest turn needs no request, and a missed one is fetched once", async () => {
  answers["/rounds/1"] = roundWith({ turn: turnOf(1) });
  const party = partyWith({ scores: [20, 21], turn: turnOf(2) });
  await Promise.all([recordParty(party, here), recordParty(party, here)]);
  await recordParty(party, here);
  expect(firstDice()).toEqual([1, 2]);
  expect(playedTurns.read()[`match:party/${id}/1/1`].mode).toBe("match");
  expect(asked).toEqual(["/rounds/1"]);
});

test("a turn is not the player's if it is open, was awarded, or was never touched", async () => {
  answers["/rounds/2"] = roundWith({ turn: turnOf(2, { timed_out: true }) });
  const cutShort = {
    timed_out: true,
    holds: [[]],
    throws: [
      [3, 1, 1, 1],
      [1, 1, 1, 1],
    ],
  };
  answers["/rounds/3"] = roundWith({ turn: turnOf(3, cutShort) });
  const turn = turnOf(4, { finished: false });
  await recordParty(partyWith({ since: 2, scores: [11, 20, 21, null], turn }), here);
  expect(firstDice()).toEqual([3]);
  expect(asked).toEqual(["/rounds/2", "/rounds/3"]);
});

test("a round that could not be fetched is asked for again", async () => {
  const party = partyWith({ scores: [20, null] });
  await recordParty(party, here);
  answers["/rounds/1"] = roundWith({ turn: turnOf(1) });
  await recordParty(party, here);
  expect(firstDice()).toEqual([1]);
});

test("nothing is kept for someone who came while it was being fetched", async () => {
  answers["/rounds/1"] = roundWith({ turn: turnOf(1) });
  const party = partyWith({ scores: [20, 21], turn: turnOf(2) });
  await recordParty(party, { ...here, isStillHere: () => asked.length === 0 });
  expect(firstDice()).toEqual([]);
});

test("only the games that the page did not show are fetched, and a bye is none", async () => {
  recordGame(partyWith({ scores: [1] }), gameOf("shown"));
  answers["/rounds/2"] = roundWith({ match: "missed" });
  answers["/rounds/3"] = roundWith({ match: null });
  answers["/matches/missed"] = gameOf("missed");
  await recordParty(partyWith({ scores: [1, 1, 1, 0], match: "up" }), { ...here, inRound: true });
  expect(playedGames.read()).toMatchObject({ shown: { party: true }, missed: { name: "Ana" } });
  expect(asked).toEqual(["/rounds/2", "/matches/missed", "/rounds/3"]);
});

test("a game in which the player never dropped a die is none of theirs", async () => {
  answers["/matches/unplayed"] = gameOf("unplayed", [0]);
  await recordParty(partyWith({ scores: [0], match: "unplayed" }), here);
  expect([asked.length, playedGames.read()]).toEqual([1, {}]);
});
