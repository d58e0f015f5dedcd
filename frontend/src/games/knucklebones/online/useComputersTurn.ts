import { useEffect, useMemo, useState } from "preact/hooks";
import { isAgainstComputer } from "../../../net/match/match";
import type { Match } from "../../../net/types";
import type { TableProps } from "../../contract";
import { useOpponent } from "../play/useOpponent";
import type { ColumnIndex } from "../rules";
import { beforeComputersDrop } from "./series";

/**
 * The computer's drop comes in the same answer as the player's. This holds it back for a moment:
 * `shown` is the match with its die still in hand, and `aim` the column that it is about to play.
 */
export function useComputersTurn({ match, rolled, onRoll }: TableProps): {
  shown: Match;
  aim: ColumnIndex | null;
} {
  const drops = match.table?.drops ?? [];
  // What was dropped before the page opened is no news, but for an opening that was never shown.
  const [seen, setSeen] = useState(drops.length === 1 && !rolled ? 0 : drops.length);
  useEffect(() => {
    if (match.you !== null && isAgainstComputer(match)) onRoll();
  }, []);

  const before = useMemo(() => beforeComputersDrop(match), [match]);
  const held = drops.length > seen ? before : null;
  const { aim } = useOpponent(
    held && {
      key: String(drops.length),
      column: drops.at(-1) as ColumnIndex,
      onDrop: () => setSeen(drops.length),
    },
  );
  return { shown: held ?? match, aim };
}
