import * as v from "valibot";
import { createSave } from "../../../../lib/saves/save";
import { logRecordSchema } from "./logState";

/** Version 0.2's note of what each account scored here, by day: its turns did not say whose they were. */
export const rankedScores = createSave<Record<string, Record<string, number>>>({
  name: "ranked-scores",
  perEntry: true,
  schema: v.record(v.string(), v.record(v.string(), v.number())),
  initial: {},
});

const stash = v.object({
  /** The records that had not reached the account. */
  unsent: v.array(logRecordSchema),
  /** The games that were on the tables, by the names of their saves. */
  inPlay: v.record(v.string(), v.unknown()),
});

export type Stash = v.InferOutput<typeof stash>;

/**
 * What version 0.2 kept for each signed-out account, until it has moved to that account's set.
 * Version 2 is no different, but a tab of 0.2 that finds it moves no more games, and asks for a reload.
 */
export const stashes = createSave<Record<string, Stash>>({
  name: "sync-stashes",
  perEntry: true,
  schema: v.record(v.string(), stash),
  initial: {},
  upgrades: [(same) => same],
});
