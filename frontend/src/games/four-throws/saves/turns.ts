import * as v from "valibot";
import type { Day } from "../../../lib/days";
import { FACES } from "../../../lib/dice";
import { createRecordSave } from "../../../lib/saves/recordSave";
import { type Hold, isLegalHold, MAX_THROWS, type Turn } from "../rules";

const face = v.picklist(FACES);
const isRoll = (dice: unknown): boolean =>
  Array.isArray(dice) && dice.length === 4 && dice.every((die) => FACES.includes(die));
const isHold = (hold: unknown): boolean => Array.isArray(hold) && isLegalHold(hold);

export const daySchema = v.pipe(v.string(), v.isoDate());
export const rollSchema = v.strictTuple([face, face, face, face]);
export const holdsSchema = v.pipe(v.array(v.custom<Hold>(isHold)), v.maxLength(MAX_THROWS - 1));

/** Present on a practice turn in which the coach showed at any hold or bank. */
export const coachedSchema = v.optional(v.literal(true));

const sound = v.custom<v.InferOutput<typeof rollSchema>[]>(() => true);

/** A schema for each die is slow over years of turns, so it is run only to name a fault. */
const throwsSchema = v.lazy((throws) =>
  Array.isArray(throws) && throws.every(isRoll) ? sound : v.array(rollSchema),
);

const playedTurn = v.pipe(
  v.object({
    mode: v.picklist(["casual", "ranked", "practice", "match"]),
    day: daySchema,
    throws: throwsSchema,
    holds: holdsSchema,
    coached: coachedSchema,
    /** When it was recorded. Released saves have only the day. */
    at: v.optional(v.number()),
  }),
  v.check(({ throws, holds }) => throws.length === holds.length + 1),
);

export type PlayedTurn = v.InferOutput<typeof playedTurn>;
export type Mode = PlayedTurn["mode"];

/** Every finished turn of Four Throws, by `mode:id`. The key is what makes each count once. */
export const playedTurns = createRecordSave("turns", playedTurn);

/** Begins the id of a party's turn, whose mode is `match`: older versions import no other. */
export const OF_A_PARTY = "party/";

/** A daily's `id` is its day. */
export function recordTurn(mode: Mode, id: string, day: Day, turn: Turn, coached?: true): void {
  const { throws, holds } = turn;
  playedTurns.add(`${mode}:${id}`, {
    mode,
    day,
    throws,
    holds,
    coached,
    at: Date.now(),
  } as PlayedTurn);
}

export function recordedTurn(mode: Mode, id: string): Turn | null {
  const played = playedTurns.read()[`${mode}:${id}`];
  return played ? { throws: played.throws, holds: played.holds, finished: true } : null;
}

/** Turns whose id another device's turn took first. History lists them, and nothing counts them. */
export const uncountedTurns = createRecordSave("uncounted-turns", playedTurn);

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
