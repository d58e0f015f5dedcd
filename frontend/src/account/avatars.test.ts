import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import words from "../text/en/avatars";

test("every picture has a name, but the computer's, which nobody can choose", () => {
  const pictures = readdirSync(new URL("../../public/avatars", import.meta.url));
  const named = [...Object.keys(words.names), "computer"].map((name) => `${name}.svg`);

  expect(pictures.sort()).toEqual(named.sort());
});
