import { useMemo } from "preact/hooks";
import { ScreenTurns } from "../games/four-throws/play/table/ScreenTurns";
import { Setup } from "../games/four-throws/play/table/Setup";
import { TypedTurns } from "../games/four-throws/play/table/TypedTurns";
import { changeTable, leaveResult, savedTable } from "../games/four-throws/saves/table";
import words from "../games/four-throws/text/en/table";
import { isArriving } from "../lib/historyState";
import { cameFromSite } from "../lib/links";
import { owner } from "../lib/saves/owner";
import { useStore } from "../lib/store";
import type { Meta } from "../shell/Frame";

export const meta = (): Meta => words;

export default function Table() {
  // A link here promises a game, and not an old result.
  useMemo(() => isArriving() && cameFromSite() && leaveResult(), []);
  return <SavedTable key={useStore(owner)} />;
}

function SavedTable() {
  const table = useStore(savedTable);
  if (!table.turns) {
    return (
      <Setup last={table} onStart={(lineup) => changeTable(table, { ...lineup, turns: [] })} />
    );
  }
  return table.dice === "real" ? <TypedTurns game={table} /> : <ScreenTurns game={table} />;
}
