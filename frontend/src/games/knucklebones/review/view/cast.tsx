import type { BySeat } from "../../rules";
import table from "../../text/en/game";
import opponents from "../../text/en/opponents";
import words from "../../text/en/review";
import type { Player } from "../../view/Plate";
import { Portrait } from "../../view/Portrait";
import type { Linked } from "../readLink";

/** Who played, as the review calls them. */
export interface Cast {
  readonly players: BySeat<Player>;
  readonly names: BySeat<string>;
  /** Whether seat 0 is "you". If not, the review takes neither side. */
  readonly personal: boolean;
}

export function castOf({ rival, names: [near, far], onlooker }: Linked): Cast {
  const personal = !onlooker && rival !== "local";
  const rung = rival === "local" ? undefined : rival;
  const names = [
    personal ? words.names.you : near || table.green,
    rung ? opponents.names[rung] : far || (personal ? words.names.opponent : table.red),
  ] as const;
  const face = rung && <Portrait rung={rung} />;
  return { players: [{ name: names[0] }, { name: names[1], face }], names, personal };
}
