import * as v from "valibot";
import { createOwnSave } from "../../../lib/ownSave";

const matchResult = v.object({
  /** The opponent's name, if they had one. */
  name: v.optional(v.string()),
  outcome: v.picklist(["won", "drawn", "lost"]),
  /** Absent if the opponent never banked. */
  theirScore: v.optional(v.number()),
});

export type MatchResult = v.InferOutput<typeof matchResult>;

export const matchResultsSchema = v.record(v.string(), matchResult);

/** How each online match ended, by its id. The player's turn, which ends sooner, is in `turns`. */
export const matchResults = createOwnSave<Record<string, MatchResult>>({
  name: "match-results",
  piecemeal: true,
  schema: matchResultsSchema,
  initial: {},
  lasting: true,
});

export function recordMatchResult(id: string, result: MatchResult): void {
  matchResults.update((results) => (id in results ? results : { ...results, [id]: result }));
}
