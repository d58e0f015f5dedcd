import { expect, test } from "vitest";
import { accuracyAt } from "../lib/accuracy";
import { formatAccuracy } from "./accuracy";

test("accuracy falls as the mean cost grows, and only perfect play reads 100%", () => {
  const shown = [0, 0.0001, 1, 2, 6, 1000].map((cost) => formatAccuracy(accuracyAt(cost, 2)));
  expect(shown).toEqual(["100%", "99%", "66%", "50%", "25%", "0%"]);
});
