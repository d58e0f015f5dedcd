import type { Rung } from "../play/computer/ladder";
import opponents from "../text/en/opponents";
import { NAMES } from "./characters";

/** An opponent's name with its rank beside it, for a list or a table. */
export function OpponentName({ rung }: { rung: Rung }) {
  return (
    <span>
      <span translate={false}>{NAMES[rung]}</span> <span class="rank">{opponents.names[rung]}</span>
    </span>
  );
}
