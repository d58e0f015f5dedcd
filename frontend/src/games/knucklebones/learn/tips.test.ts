import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { bestColumns } from "../oracle/choice";
import { oracle } from "../oracle/oracle";
import { mean, readSolved } from "../oracle/testing/grade";
import { countOf, dropEffect, openColumns, trayScore } from "../rules";
import help from "../text/en/help";

const solved = readSolved(readFileSync("../tests/vectors/positions.tsv", "utf8"));

const swing = (position, column) => {
  const { gained, lost } = dropEffect(position, column);
  return gained + lost;
};
const knocksOut = (position, column) => dropEffect(position, column).removed > 0;
const isPlain = (position, column) => swing(position, column) === position.die;
const bothPlain = (position, a, b) => isPlain(position, a) && isPlain(position, b);
const lead = ({ mine, theirs }) => trayScore(mine) - trayScore(theirs);
const highest = (column) => Math.max(0, ...column);

/** For each tip, by its opening words: whether it advises column `a` over column `b`. */
const ADVICE = {
  "Look across the table first": (position, a, b) =>
    countOf(position.theirs[a], position.die) === 2 &&
    countOf(position.mine[b], position.die) === 1,
  "Keep a place free beside your high dice": (position, a, b) =>
    bothPlain(position, a, b) &&
    position.mine[b].length === 2 &&
    highest(position.mine[b]) >= 5 &&
    highest(position.mine[a]) < 5 &&
    position.die < 5,
  "Nobody can drop into a full column": (position, a, b) =>
    bothPlain(position, a, b) &&
    position.die >= 5 &&
    highest(position.mine[a]) <= highest(position.mine[b]) &&
    position.mine[a].length <= position.mine[b].length &&
    position.theirs[a].length === 3 &&
    position.theirs[b].length < 3,
  "Ahead?": (position, a, b) =>
    lead(position) > 10 &&
    position.theirs.flat().length >= 7 &&
    !knocksOut(position, a) &&
    knocksOut(position, b) &&
    position.die <= 2,
  "Behind?": (position, a, b) =>
    lead(position) < 0 &&
    position.theirs.flat().length >= 7 &&
    knocksOut(position, a) &&
    !knocksOut(position, b),
};

test.each(Object.entries(ADVICE))("the solver bears out the tip “%s”", (opening, advises) => {
  expect(help.tipList.join(" ")).toContain(opening);
  const gains = solved.flatMap(({ position, exact }) => {
    const open = openColumns(position.mine);
    return open.flatMap((a) =>
      open.filter((b) => a !== b && advises(position, a, b)).map((b) => exact[a] - exact[b]),
    );
  });
  expect(gains.length).toBeGreaterThan(10);
  expect(mean(gains)).toBeGreaterThan(0.02);
  expect(mean(gains.map((gain) => Number(gain >= 0)))).toBeGreaterThan(0.7);
});

test("the first tip's figures are the table's, and the Oracle takes the knock-out", () => {
  const position = { mine: [[], [5], []], theirs: [[5, 5], [], []], die: 5 };
  expect(help.tipList[0]).toMatch(RegExp(`${swing(position, 0)} points.* ${swing(position, 1)}`));
  expect(bestColumns(oracle(position))).toEqual([0]);
});
