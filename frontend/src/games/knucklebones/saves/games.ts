import * as v from "valibot";
import { createRecordSave } from "../../../lib/saves/recordSave";
import { LADDER } from "../play/computer/ladder";
import { summarize } from "../rules/summary";
import { playedFields } from "./ladderResults";

export const pairNames = v.optional(v.tuple([v.string(), v.string()]));

const playedGame = v.pipe(
  v.object({
    ...playedFields,
    /** A computer opponent, a second player at this device, or someone online. */
    opponent: v.picklist([...LADDER, "local", "online"]),
    /** The online opponent's name, if they had one. */
    name: v.optional(v.string()),
    /** The online opponent was the queue's computer. */
    computer: v.optional(v.boolean()),
    /** It was a round of a party. */
    party: v.optional(v.boolean()),
    /** The two players' names at this device, by seat. One that was not given is "". */
    names: pairNames,
    bestOf: v.picklist([1, 3, 5]),
    /** The player's seat. */
    seat: v.picklist([0, 1]),
    /** Why it stopped, if it was not played out. */
    ending: v.optional(
      v.picklist([
        "resigned",
        "opponent-resigned",
        "timed-out",
        "opponent-timed-out",
        "expired",
        "abandoned",
      ]),
    ),
  }),
  v.check(({ bestOf, first, moves, ending }) => {
    const series = summarize(bestOf, first, moves);
    return series !== null && (series.over || ending !== undefined);
  }),
);

export type PlayedGame = v.InferOutput<typeof playedGame>;
export type PlayedGames = Record<string, PlayedGame>;

/** Every finished game or series that does not count on the ladder, by its id. */
export const playedGames = createRecordSave("games", playedGame);
