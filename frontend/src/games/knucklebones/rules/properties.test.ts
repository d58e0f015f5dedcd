import fc from "fast-check";
import { expect, test } from "vitest";
import {
  COLUMNS,
  columnScore,
  drop,
  dropEffect,
  FACES,
  isFull,
  isOver,
  makePosition,
  openColumns,
  play,
  replayGame,
  toMove,
  trayScore,
} from ".";
import { parsePosition } from "./notation";
import { anyGame, anyPosition } from "./testing/arbitraries";

fc.configureGlobal({ seed: 1, numRuns: 300 });

const anyFace = fc.constantFrom(...FACES);
const holds = (...parts) => fc.assert(fc.property(...parts));

test("a column is worth face × n² for each face, in any order", () => {
  holds(fc.array(anyFace, { maxLength: 3 }), (column) => {
    const worth = FACES.map((face) => face * column.filter((die) => die === face).length ** 2);
    expect(columnScore(column)).toBe(worth.reduce((sum, points) => sum + points));
    expect(columnScore(column.toReversed())).toBe(columnScore(column));
  });
});

test("a drop adds its die, clears its face from the facing column, and touches nothing else", () => {
  holds(anyPosition, (position) => {
    const before = structuredClone(position);
    for (const column of openColumns(position.mine)) {
      const { mine, theirs } = drop(position, column);
      const survivors = before.theirs[column].filter((face) => face !== before.die);
      expect(mine).toEqual(before.mine.with(column, [...before.mine[column], before.die]));
      expect(theirs).toEqual(before.theirs.with(column, survivors));
    }
    expect(position).toEqual(before);
  });
});

test("a full column takes no die", () => {
  holds(anyPosition, (position) => {
    for (const column of COLUMNS.filter((each) => position.mine[each].length === 3))
      expect(() => drop(position, column)).toThrow(`Column ${column + 1} is full.`);
  });
});

test("a drop's effect is the change in the two totals and in the number of dice", () => {
  holds(anyPosition, (position) => {
    for (const column of openColumns(position.mine)) {
      const { mine, theirs } = drop(position, column);
      expect(dropEffect(position, column)).toEqual({
        gained: trayScore(mine) - trayScore(position.mine),
        lost: trayScore(position.theirs) - trayScore(theirs),
        removed: position.theirs.flat().length - theirs.flat().length,
      });
    }
  });
});

test("the turn passes with every drop, and the game ends when the mover's tray fills", () => {
  holds(anyGame, anyFace, (game, die) => {
    const seat = toMove(game);
    for (const column of openColumns(game.trays[seat])) {
      const next = play(game, { die, column });
      expect(toMove(next)).toBe(1 - seat);
      expect(isOver(next)).toBe(isFull(next.trays[seat]));
    }
  });
});

test("a game's moves replay to the same game", () => {
  holds(anyGame, (game) => {
    expect(replayGame(game.first, game.moves)).toEqual(game);
  });
});

test("every position that play reaches is written and read back unchanged", () => {
  holds(anyPosition, (position) => {
    expect(parsePosition(makePosition(position))).toEqual({ ok: true, position });
  });
});

test("a mistyped position is either refused or playable", () => {
  holds(anyPosition, fc.nat(24), fc.constantFrom(..."0123456789- x", ""), (position, at, typo) => {
    const text = makePosition(position);
    const parsed = parsePosition(text.slice(0, at) + typo + text.slice(at + 1));
    if (!parsed.ok) return;
    const { mine, theirs, die } = parsed.position;
    expect(FACES).toEqual(expect.arrayContaining([die, ...mine.flat(), ...theirs.flat()]));
    expect(openColumns(mine)).not.toEqual([]);
  });
});
