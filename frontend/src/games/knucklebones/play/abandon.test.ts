import { expect, test, vi } from "vitest";
import { playedGames } from "../saves/games";
import { ladderResults } from "../saves/ladderResults";
import { begin, dropDie, ladderMode } from "./modes";

const ONE_GAME = "6111611161115222522252224333433343";

function leave(id, moves) {
  ladderMode.store.update(() => ({ id, rival: "novice", first: 0, moves, die: 1, seen: 1 }));
  begin(ladderMode, "novice");
}

test("a match left after a finished game is kept, and counts for nothing on the ladder", () => {
  leave("early", "6111");
  leave("late", `${ONE_GAME}11`);
  expect(playedGames.read()).toEqual({
    late: expect.objectContaining({ ending: "abandoned", bestOf: 3, moves: `${ONE_GAME}11` }),
  });
  expect(ladderResults.read()).toEqual({});
});

test("each game of a match is kept as it ends, under its own date, and only once", () => {
  const sitting = { id: "m", rival: "novice", first: 0, seen: 0 };
  const times = [];
  function finish(moves) {
    vi.setSystemTime(Date.now() + 86_400_000);
    times.push(Date.now());
    const saved = { ...sitting, moves: moves.slice(0, -2), die: Number(moves.at(-2)) };
    ladderMode.store.update(() => saved);
    dropDie(ladderMode, saved, Number(moves.at(-1)) - 1);
  }
  playedGames.update(() => ({}));
  finish(ONE_GAME);
  expect(playedGames.read()).toMatchObject({ "m/1": { moves: ONE_GAME, ends: times } });
  finish(ONE_GAME.repeat(2));
  expect(Object.keys(playedGames.read())).toEqual(["m/2"]);
  finish(ONE_GAME.repeat(3));
  expect([playedGames.read(), ladderResults.read().m.ends]).toEqual([{}, times]);
});
