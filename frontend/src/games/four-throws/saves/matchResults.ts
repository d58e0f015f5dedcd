import * as v from "valibot";
import { createRecordSave } from "../../../lib/recordSave";

const matchResult = v.object({
  /** The opponent's name, if they had one. */
  name: v.optional(v.string()),
  outcome: v.picklist(["won", "drawn", "lost"]),
  /** Absent if the opponent never banked. */
  theirScore: v.optional(v.number()),
});

export type MatchResult = v.InferOutput<typeof matchResult>;

/** How each online match ended, by its id. The player's turn, which ends sooner, is in `turns`. */
export const matchResults = createRecordSave("match-results", matchResult);
