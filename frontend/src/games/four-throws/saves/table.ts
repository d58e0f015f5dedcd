import * as v from "valibot";
import { createOwnSave } from "../../../lib/saves/ownSave";
import { type Lineup, standingOf, type TableGame } from "../play/table/game";
import { lineupFields, recordTableGame, tableTurnsSchema, withdrawTableGame } from "./tableGames";

/** The game on the table, or between games, who played last and how. */
export type SavedTable = TableGame | (Lineup & { turns: null });

export const savedTable = createOwnSave<SavedTable>({
  name: "table",
  schema: v.object({ ...lineupFields, turns: v.nullable(tableTurnsSchema) }),
  initial: { names: ["", ""], rounds: 5, dice: "screen", turns: null },
});

/** If another tab has moved on from what this one shows, its move stands and this tab catches up. */
export function changeTable(shown: SavedTable, next: SavedTable): void {
  const current = JSON.stringify(savedTable.read()) === JSON.stringify(shown);
  savedTable.update((saved) => (current ? { ...saved, ...next } : saved));
  if (!current) return;
  const [before, after] = [finished(shown), finished(next)];
  if (after) recordTableGame(after);
  else if (before && next.turns?.length) withdrawTableGame(before);
  // A game that ended before such games were kept is kept as it is cleared away.
  else if (before) recordTableGame(before);
}

/** Clears a finished game away, and keeps its players for the next. */
export function leaveResult(): void {
  const game = finished(savedTable.read());
  if (game) changeTable(game, { ...game, turns: null });
}

function finished(table: SavedTable): TableGame | null {
  return table.turns && standingOf(table).over ? table : null;
}
