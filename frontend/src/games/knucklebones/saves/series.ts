import * as v from "valibot";
import { FACES } from "../../../lib/dice";
import { createOwnSave } from "../../../lib/saves/ownSave";
import { createRecordSave } from "../../../lib/saves/recordSave";
import { BEST_OF, LADDER } from "../play/computer/ladder";
import { type BestOf, newSeries } from "../rules";
import { replayMoves } from "../rules/moves";
import { pairNames } from "./games";

export const savedSeriesSchema = v.object({
  id: v.string(),
  /** Who has seat 1: an opponent, or a second player at this device. */
  rival: v.picklist([...LADDER, "local"]),
  first: v.picklist([0, 1]),
  moves: v.string(),
  /** The die in hand. It is saved as it is rolled, so a reload cannot roll it again. */
  die: v.picklist(FACES),
  /** How many games' results have been put away. */
  seen: v.number(),
  /** Which of its games have had a hint, counted from 0. */
  hinted: v.optional(v.array(v.number())),
  /** The rest is for two players. A name is "" until it is given. */
  names: pairNames,
  /** The matches that each had won before this one. */
  matchesWon: v.optional(v.tuple([v.number(), v.number()])),
  faceToFace: v.optional(v.boolean()),
});

/** A series of Knucklebones at this device, as far as it has got. */
export type SavedSeries = v.InferOutput<typeof savedSeriesSchema>;

const playable = (bestOf: BestOf) =>
  v.pipe(
    savedSeriesSchema,
    v.check(({ first, moves }) => replayMoves(newSeries(bestOf, first), moves) !== null),
  );

const schema = v.nullable(playable(BEST_OF));

/** Each has its own save, so a series between two friends leaves the ladder's where it was. */
export const savedSeries = {
  ladder: createOwnSave({ name: "knucklebones", schema, initial: null }),
  two: createOwnSave({ name: "knucklebones-two", schema, initial: null }),
};

/** The latest free game against each opponent. */
export const freeGames = createRecordSave("knucklebones-free", v.nullable(playable(1)), {
  lasting: false,
});
