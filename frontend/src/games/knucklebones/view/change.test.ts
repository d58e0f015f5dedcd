import { expect, test } from "vitest";
import { pick, seededRandom } from "../play/computer/random";
import { FACES, isOver, newGame, openColumns, play, positionOf, toMove } from "../rules";
import { changeBetween } from "./change";

test("every drop of a hundred games is read back from the trays alone", () => {
  const random = seededRandom(1);
  for (let n = 0; n < 100; n++) {
    for (let game = newGame(n % 2); !isOver(game); ) {
      const { mine, theirs, die } = positionOf(game, pick(FACES, random));
      const column = pick(openColumns(mine), random);
      const next = play(game, { die, column });
      const change = { seat: toMove(game), column, die, faced: theirs[column] };
      expect(changeBetween(game.trays, next.trays)).toEqual(change);
      game = next;
    }
  }
});

test("no change, two drops at once and a cleared table are not drops", () => {
  const start = newGame(0);
  const later = play(play(start, { die: 3, column: 0 }), { die: 4, column: 1 });
  expect(changeBetween(later.trays, later.trays)).toBeNull();
  expect(changeBetween(start.trays, later.trays)).toBeNull();
  expect(changeBetween(later.trays, start.trays)).toBeNull();
});
