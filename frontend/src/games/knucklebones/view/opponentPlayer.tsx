import type { Rung } from "../play/computer/ladder";
import opponents from "../text/en/opponents";
import { NAMES } from "./characters";
import type { Player } from "./Plate";
import { type Mood, Portrait } from "./Portrait";

/** An opponent as it sits at a table. */
export function opponentPlayer(rung: Rung, mood?: Mood): Player {
  return {
    name: NAMES[rung],
    tag: opponents.names[rung],
    face: <Portrait rung={rung} mood={mood} />,
  };
}
