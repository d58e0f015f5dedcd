import { useMemo } from "preact/hooks";
import { useStore } from "../../../lib/store";
import { isDaily } from "../../../lib/streak";
import type { GameHistory, HistoryEntry } from "../../contract";
import { type FinishedTableGame, tableGames } from "../saves/tableGames";
import { type PlayedTurn, playedTurns, uncountedTurns } from "../saves/turns";
import { TableEntry } from "./TableEntry";
import { TurnEntry } from "./TurnEntry";
import { pastTurns } from "./turns";

export function turnEntries(turns: Record<string, PlayedTurn>, uncounted?: true): HistoryEntry[] {
  return pastTurns(turns).map((past) => ({
    key: past.id,
    at: past.at,
    kind: isDaily(past.turn) ? "daily" : past.turn.mode === "match" ? "online" : "practice",
    row: () => <TurnEntry {...past} uncounted={uncounted} />,
  }));
}

export function tableEntries(games: Record<string, FinishedTableGame>): HistoryEntry[] {
  return Object.entries(games)
    .filter(([, { undoes }]) => !undoes)
    .map(([id, game]) => ({
      key: `table:${id}`,
      at: game.at,
      kind: "table",
      row: (fold) => <TableEntry game={game} {...fold} />,
    }));
}

export default {
  fragment: "fourThrows",
  kinds: ["daily", "practice", "online", "table"],
  useEntries() {
    const [turns, tables] = [useStore(playedTurns), useStore(tableGames)];
    const uncounted = useStore(uncountedTurns);
    return useMemo(
      () => [...turnEntries(turns), ...tableEntries(tables), ...turnEntries(uncounted, true)],
      [turns, tables, uncounted],
    );
  },
} satisfies GameHistory;
