import { expect, test } from "vitest";
import { hintFrom } from "./hint";

const position = { mine: [[], [5], []], theirs: [[5, 5], [], []], die: 5 };

test("a clear hint points at the dice that its reason is about", () => {
  const hint = hintFrom(position, { column: 0, values: [0.6, 0.5, 0.4] }, "oracle");
  expect(hint.pointed).toMatchObject([{ column: 0, face: 5 }]);
  expect(hint.chances).toEqual(["60%", "50%", "40%"]);
  expect(hint.spoken).toBe(`${hint.text} Chance of winning: 60%.`);
});

test("a toss-up is called one, and not a forced drop", () => {
  const hint = hintFrom(position, { column: 2, values: [0.5, 0.5, 0.502] }, "oracle");
  expect(hint.text).toBe("Column 3 will do: the open columns are about equally good.");
});

test("the Master's values are not shown as chances", () => {
  const hint = hintFrom(position, { column: 0, values: [25, 15, 5] }, "master");
  expect(hint.chances).toBeUndefined();
  expect(hint.spoken).toBe(hint.text);
});
