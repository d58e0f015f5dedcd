import { hash as sha256 } from "@stablelib/sha256";
import { expect, test } from "vitest";
import * as fourThrows from "../../../games/four-throws/online/turns";
import * as knucklebones from "../../../games/knucklebones/online/series";
import { bytesToHex, hexToBytes } from "../../../lib/hex";
import { checkFairness } from "./FairnessCheck";

/** Its stream begins 5 5 1 2 5 3 2 4. */
const seed = "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f";
const promised = bytesToHex(sha256(hexToBytes(seed)));
const digits = (text) => [...text].map(Number);
const seat = (throws, holds) => ({ turn: { throws: throws.map(digits), holds } });

test.each([
  ["fair", seat(["5512", "5513"], [[0, 2]])],
  ["fair", { turn: null }],
  ["dice", seat(["5512", "5516"], [[0, 2]])],
  ["dice", seat(["5512", "5513"], [[0]])],
  ["dice", seat(["5512", "5512"], [[0, 1, 2, 3]])],
])("Four Throws is judged %s when the second seat shows %j", (verdict, second) => {
  const match = { seed, seats: [seat(["5512"], []), second] };
  expect(checkFairness(match, promised, fourThrows)).toBe(verdict);
});

test.each([
  ["fair", "551253", null],
  ["fair", "551253", 2],
  ["dice", "551253", 6],
  ["dice", "551353", null],
])("Knucklebones is judged %s on the dice %s, with %s in hand", (verdict, dice, die) => {
  const match = { seed, table: { dice: digits(dice), die } };
  expect(checkFairness(match, promised, knucklebones)).toBe(verdict);
});

test.each([["00".repeat(32)], ["not hex"], [null]])("the seed %s breaks the promise", (other) => {
  expect(checkFairness({ seed: other, seats: [] }, promised, fourThrows)).toBe("commitment");
});
