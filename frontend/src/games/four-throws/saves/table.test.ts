import { beforeEach, expect, test } from "vitest";
import { type TableGame, withTurn } from "../play/table/game";
import { undo } from "../play/table/undo";
import type { Roll } from "../rules";
import { changeTable, savedTable } from "./table";
import { tableGames } from "./tableGames";

const shown = () => savedTable.read() as TableGame;
const enter = (roll: Roll) =>
  changeTable(shown(), withTurn(shown(), { throws: [roll], holds: [], finished: true }));
const lastRolls = () => Object.values(tableGames.read()).map(({ turns }) => turns.at(-1)?.throws);

beforeEach(() => {
  tableGames.update(() => ({}));
  savedTable.update(() => ({ names: ["Ana", "Bo"], rounds: 3, dice: "real", turns: [] }));
  for (let turn = 0; turn < 5; turn++) enter([2, 2, 4, 6]);
});

test("a table game is kept once, from the moment that it ends", () => {
  expect(lastRolls()).toEqual([]);
  enter([6, 6, 6, 6]);
  expect(lastRolls()).toEqual([[[6, 6, 6, 6]]]);

  changeTable(shown(), { ...shown(), turns: [] });
  expect(lastRolls()).toEqual([[[6, 6, 6, 6]]]);
});

test("a winning entry that is undone and corrected leaves only the corrected game", () => {
  enter([6, 6, 6, 6]);
  changeTable(shown(), undo(shown()) as TableGame);
  expect(lastRolls()).toEqual([]);

  enter([6, 6, 6, 5]);
  expect(lastRolls()).toEqual([[[6, 6, 6, 5]]]);
});
