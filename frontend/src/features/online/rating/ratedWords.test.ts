import { expect, test } from "vitest";
import words from "../../../text/fr/rated";

test.each([
  [0.7, "point"],
  [1.9, "point"],
  [2, "points"],
])("the dice's share of %d is given in %s", (share, unit) => {
  expect(words.luckMine(share)).toContain(` ${unit} de`);
  expect(words.luckTheirs("Bo", share)).toContain(` ${unit} de`);
});
