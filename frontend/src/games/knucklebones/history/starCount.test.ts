import { expect, test } from "vitest";
import { countStars } from "./starCount";

test("only the best match on each rung counts", () => {
  const { byRung, total } = countStars([
    { id: "a", rung: "novice", stars: 1 },
    { id: "b", rung: "novice", stars: 3 },
    { id: "c", rung: "novice", stars: 2 },
    { id: "d", rung: "expert", stars: 2 },
  ]);
  expect(byRung).toMatchObject({ novice: 3, apprentice: 0, expert: 2 });
  expect(total).toBe(5);
});
