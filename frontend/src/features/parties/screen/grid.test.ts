import fc from "fast-check";
import { expect, test } from "vitest";
import { bestGrid } from "./grid";

const TILE = { width: 10, height: 4 };

test("any number of tiles fit their room, with no empty row", () => {
  const side = fc.integer({ min: 5, max: 100 });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 80 }), side, side, (count, width, height) => {
      const { columns, rows, scale } = bestGrid(count, TILE, { width, height }, 2);
      expect(rows).toBe(Math.ceil(count / columns));
      expect(columns * TILE.width * scale).toBeLessThan(width + 1e-9);
      expect(rows * TILE.height * scale).toBeLessThan(height + 1e-9);
    }),
  );
});

test("forty tiles take the grid that leaves them largest, and two grow only so far", () => {
  const room = { width: 50, height: 32 };
  expect(bestGrid(40, TILE, room, 2)).toEqual({ columns: 5, rows: 8, scale: 1 });
  expect(bestGrid(2, TILE, room, 2).scale).toBe(2);
});
