import * as v from "valibot";
import { GAME_NAMES } from "../../../games/list";
import { createSave } from "../../../lib/saves/save";

export const MATCH_KINDS = ["live", "challenge"] as const;
export const MATCH_LENGTHS = [1, 3, 5] as const;
/** Seconds for each drop of live Knucklebones, where 0 is no clock. */
export const MOVE_CLOCKS = [0, 15, 30, 60] as const;

const length = v.picklist(MATCH_LENGTHS);
const schema = v.object({
  game: v.picklist(GAME_NAMES),
  kind: v.picklist(MATCH_KINDS),
  bestOf: v.object({ live: length, challenge: length }),
  moveSeconds: v.optional(v.picklist(MOVE_CLOCKS)),
});

export type MatchSetup = v.InferOutput<typeof schema>;

/** The choices last made in the form that starts a match. */
export const matchSetup = createSave<MatchSetup>({
  name: "match-setup",
  perEntry: true,
  schema,
  initial: { game: GAME_NAMES[0], kind: "live", bestOf: { live: 3, challenge: 1 } },
});

/** Whether opponents' reactions are hidden, in every match. */
export const reactionSettings = createSave({
  name: "reactions",
  perEntry: true,
  schema: v.object({ muted: v.boolean() }),
  initial: { muted: false as boolean },
});
