import fc from "fast-check";
import { FACES } from "../../../../lib/dice";
import { type Game, isOver, newGame, play, positionOf, SEATS, toMove } from "../game";
import type { Position } from "../position";
import { openColumns } from "../tray";

/** Test data: a die, and which of the open columns to drop it in. */
const step = fc.tuple(fc.constantFrom(...FACES), fc.nat(5));

/** A game in play, reached by legal drops. */
export const anyGame: fc.Arbitrary<Game> = fc
  .tuple(fc.constantFrom(...SEATS), fc.array(step, { maxLength: 40, size: "max" }))
  .map(([first, steps]) =>
    steps.reduce((game, [die, choice]) => {
      const open = openColumns(game.trays[toMove(game)]);
      const next = play(game, { die, column: open[choice % open.length] ?? 0 });
      return isOver(next) ? game : next;
    }, newGame(first)),
  );

export const anyPosition: fc.Arbitrary<Position> = fc
  .tuple(anyGame, fc.constantFrom(...FACES))
  .map(([game, die]) => positionOf(game, die));
