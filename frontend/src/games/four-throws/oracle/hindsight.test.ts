import fc from "fast-check";
import { expect, test } from "vitest";
import { stream } from "../../../lib/stream";
import { POSITIONS, replay, turnScore } from "../rules";
import { casualSeed } from "../rules/dailySeeds";
import { bestInHindsight } from "./hindsight";

test("the stream 5512 5324 3254 2663 gives 34 in two throws, where 5 5 5 4 takes four", () => {
  const best = bestInHindsight(Uint8Array.from({ length: 32 }, (_, n) => n));
  expect(best.throws.at(-1)).toEqual([5, 3, 2, 4]);
  expect(best.throws).toHaveLength(2);
});

test("its holds reach its score, and no others do better or as well sooner", () => {
  const holds = fc.array(fc.subarray([...POSITIONS], { maxLength: 3 }), { maxLength: 3 });
  for (const day of ["2027-03-01", "2027-03-02", "2027-03-03", "2028-02-29"]) {
    const seed = casualSeed(day);
    const best = bestInHindsight(seed);
    expect(replay(stream(seed), best.holds).throws).toEqual(best.throws);
    const doesNoBetter = fc.property(holds, (line) => {
      const lead = turnScore(best) - turnScore(replay(stream(seed), line));
      return lead > 0 || (lead === 0 && line.length >= best.holds.length);
    });
    fc.assert(doesNoBetter, { seed: 1, numRuns: 1000 });
  }
});
