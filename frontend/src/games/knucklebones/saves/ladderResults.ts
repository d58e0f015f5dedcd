import * as v from "valibot";
import { createRecordSave } from "../../../lib/saves/recordSave";
import { BEST_OF, LADDER } from "../play/computer/ladder";
import { summarize } from "../rules/summary";

const moment = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));

/** What every record of a finished series has, on the ladder or off it. */
export const playedFields = {
  /** When it ended, in milliseconds since 1970. */
  at: moment,
  /** When each of its games ended, where that is known. */
  ends: v.optional(v.array(moment)),
  /** The seat that rolled first in its first game. */
  first: v.picklist([0, 1]),
  moves: v.string(),
  /** Which of its games had a hint, counted from 0. */
  hinted: v.optional(v.array(v.number())),
};

/** The player is seat 0. */
const ladderResult = v.pipe(
  v.object({ ...playedFields, opponent: v.picklist(LADDER) }),
  v.check(({ first, moves }) => summarize(BEST_OF, first, moves)?.over === true),
);

export type LadderResult = v.InferOutput<typeof ladderResult>;
export type LadderResults = Record<string, LadderResult>;

/**
 * Every finished series on the ladder, by its id. Records and unlocks are derived, so two copies
 * merge as a plain union and nothing counts twice.
 */
export const ladderResults = createRecordSave("ladder", ladderResult);
