import { expect, test } from "vitest";
import { hexToBytes } from "../../../lib/hex";
import { stream } from "../../../lib/stream";
import { bank, replay } from "../rules";
import { partingOf } from "./turns";

/** Its first throw is 5 5 1 2. */
const seed = hexToBytes("000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f");
const played = (holds) => replay(stream(seed), holds);

test.each([
  ["banking against throwing on", [], [[]], 0],
  ["different holds", [[0, 1]], [[0]], 0],
  ["a later hold", [[0, 1], []], [[1, 0], [3]], 1],
  ["either of two equal dice", [[0]], [[1]], null],
  ["four throws alike", [[], [], []], [[], [], []], null],
])("where two turns part: %s", (_, one, other, parting) => {
  expect(partingOf(bank(played(one)), bank(played(other)))).toBe(parting);
  expect(partingOf(bank(played(other)), bank(played(one)))).toBe(parting);
});

test("resigning is not a choice of dice", () => {
  expect(partingOf(played([]), bank(played([[0]])))).toBeNull();
});
