import fc from "fast-check";
import { expect, test } from "vitest";
import { COLUMNS, drop, FACES, hasRoom, isFull, trayScore } from "../rules";
import { anyPosition } from "../rules/testing/arbitraries";
import { LANES, LEAD, lanesOf, MIRROR, total } from "./lanes";
import { search } from "./search";

const byLead = (lead) => 0.5 + lead / 400;

/** The same expectimax, on the rules' own trays. */
function plainValues(position, depth) {
  return COLUMNS.map((column) => {
    if (!hasRoom(position.mine[column])) return null;
    const { mine, theirs } = drop(position, column);
    const lead = trayScore(mine) - trayScore(theirs);
    if (isFull(mine)) return (1 + Math.sign(lead)) / 2;
    if (depth === 1) return 1 - byLead(-lead);
    const replies = FACES.map((die) =>
      Math.max(...plainValues({ mine: theirs, theirs: mine, die }, depth - 1)),
    );
    return 1 - replies.reduce((sum, value) => sum + value) / 6;
  });
}

test("there are 3,067 lanes, and each is the mirror of its mirror", () => {
  expect(LANES).toHaveLength(3067);
  expect(LANES.every((_, lane) => MIRROR[MIRROR[lane]] === lane)).toBe(true);
});

test("facing columns that share a face are no lane", () => {
  expect(() => lanesOf({ mine: [[4], [], []], theirs: [[4], [], []] })).toThrow(RangeError);
});

test("searching lanes gives the values that playing by the rules gives", () => {
  const evaluate = (a, b, c) => byLead(total(LEAD, a, b, c));
  const agrees = (position, depth) => {
    expect(search(position, evaluate, depth)).toEqual(
      plainValues(position, depth).map((value) =>
        value === null ? null : expect.closeTo(value, 9),
      ),
    );
  };
  fc.assert(fc.property(anyPosition, fc.integer({ min: 1, max: 3 }), agrees), {
    seed: 1,
    numRuns: 200,
  });
});
