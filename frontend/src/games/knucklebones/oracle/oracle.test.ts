import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { network } from "./network";
import { oracle } from "./oracle";
import { grade, ORACLE_LIMITS, readSolved } from "./testing/grade";
import weights from "./weights.json";

const sample = readSolved(readFileSync("../tests/vectors/positions.tsv", "utf8"));

test(
  "the shipped Oracle is near-perfect on an independent solver's positions",
  { tags: ["slow"] },
  () => {
    expect(sample).toHaveLength(2000);
    const { givenAway, statedError } = grade(oracle, sample);
    expect(givenAway).toBeLessThanOrEqual(ORACLE_LIMITS.givenAway);
    expect(statedError).toBeLessThanOrEqual(ORACLE_LIMITS.statedError);
  },
  300_000,
);

test("a grade counts a tie as the mean of its drops, and skips full columns", () => {
  const solved = readSolved("123-0-0 0-0-0 6\t-\t0.6\t0.4\n");
  expect(grade(() => [null, 0.7, 0.7], solved)).toEqual({
    givenAway: expect.closeTo(0.1),
    bestFound: 0.5,
    statedError: expect.closeTo(0.2),
  });
});

test("the weights leave room for their code within 120 kB", () => {
  expect(gzipSync(JSON.stringify(weights)).length).toBeLessThan(116_000);
});

test("weights in another format are refused", () => {
  expect(() => network({ ...weights, format: 2 })).toThrow("another format");
});
