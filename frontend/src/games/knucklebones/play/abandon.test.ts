import { expect, test } from "vitest";
import { playedGames } from "../saves/games";
import { ladderResults } from "../saves/ladder";
import { begin, ladderSlot } from "./slot";

const ONE_GAME = "6111611161115222522252224333433343";

function leave(id, moves) {
  ladderSlot.store.update(() => ({ id, rival: "novice", first: 0, moves, die: 1, seen: 1 }));
  begin(ladderSlot, "novice");
}

test("a match left after a finished game is kept, and counts for nothing on the ladder", () => {
  leave("early", "6111");
  leave("late", `${ONE_GAME}11`);
  expect(playedGames.read()).toEqual({
    late: expect.objectContaining({ ending: "abandoned", bestOf: 3, moves: `${ONE_GAME}11` }),
  });
  expect(ladderResults.read()).toEqual({});
});
