import { expect, test } from "vitest";
import vectors from "../../../../../tests/vectors/four-throws.json";
import { replay, turnScore } from "../../../games/four-throws/rules";
import { deal } from "../../../lib/dice";
import { bytesToHex, hexToBytes } from "../../../lib/hex";
import { stream } from "../../../lib/stream";
import { fitsSeed, seatSeed } from "./seatDice";

test.each(vectors.party_seats)("round $round, seat $seat has the vector's dice", (vector) => {
  const own = seatSeed(hexToBytes(vector.party_seed), vector.round, vector.seat);
  expect(bytesToHex(own)).toBe(vector.seed);
  expect(deal(stream(own), 16).join("")).toBe(vector.dice);
});

const seed = hexToBytes(vectors.party_seats[0].party_seed);
const turnOf = (round, seat, holds = [[0]]) => replay(stream(seatSeed(seed, round, seat)), holds);

/** Two rounds and a tie-break. Seat 1 leaves after the first, and seat 2 comes for the second. */
function honestParty() {
  const turns = [
    [turnOf(1, 0), turnOf(1, 1), null],
    [turnOf(2, 0), null, turnOf(2, 2)],
  ];
  const scores = (seat) => turns.map((round) => round[seat] && turnScore(round[seat]));
  const roll = (seat) => {
    const turn = turnOf(3, seat, []);
    return { seat, dice: turn.throws[0], score: turnScore(turn) };
  };
  return {
    rounds: 2,
    players: [
      { seat: 0, since: 1, scores: scores(0) },
      { seat: 1, since: 1, scores: scores(1) },
      { seat: 2, since: 2, scores: scores(2).with(0, 11) },
    ],
    tie_breaks: [[roll(0), roll(2)]],
    plays: turns.map((round) => round.map((turn, seat) => ({ seat, turn }))),
  };
}

function turnOver(dice) {
  dice[3] = 7 - dice[3];
}

test("an honest party fits its seed, and no other", () => {
  const party = honestParty();
  expect(fitsSeed(party, party.plays, seed)).toBe(true);
  expect(fitsSeed(party, party.plays, new Uint8Array(32))).toBe(false);
});

test.each([
  ["a first throw", ({ plays }) => turnOver(plays[0][1].turn.throws[0])],
  ["a latecomer's throw", ({ plays }) => turnOver(plays[1][2].turn.throws[0])],
  ["a tie-break roll", ({ tie_breaks }) => turnOver(tie_breaks[0][1].dice)],
  ["a tie-break score", ({ tie_breaks }) => tie_breaks[0][0].score++],
  ["a score", ({ players }) => players[0].scores[1]++],
  ["a turn, by hiding it", ({ plays }) => plays[0].pop() && plays[0].pop()],
])("tampering with %s fails the check", (_, tamper) => {
  const party = honestParty();
  tamper(party);
  expect(fitsSeed(party, party.plays, seed)).toBe(false);
});
