import * as v from "valibot";
import type { Day } from "../../../lib/days";
import { createOwnSave, type OwnSave } from "../../../lib/saves/ownSave";
import { createSave } from "../../../lib/saves/save";
import type { Turn } from "../rules";
import { coachedSchema, daySchema, holdsSchema, recordTurn } from "./turns";

/** The `id` is what the dice come from: the casual daily's day, or a practice turn's seed. */
const schemaFor = (id: v.GenericSchema<string>) =>
  v.nullable(
    v.object({
      id,
      day: daySchema,
      holds: holdsSchema,
      finished: v.boolean(),
      coached: coachedSchema,
    }),
  );

const seedSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));

/** The latest turn played alone, as its moves. Replaying them gives the same dice again. */
export type SoloTurn = v.InferOutput<ReturnType<typeof schemaFor>>;
export type SoloMode = "casual" | "practice";

export const soloTurns: Record<SoloMode, OwnSave<SoloTurn>> = {
  casual: createOwnSave({ name: "casual", schema: schemaFor(daySchema), initial: null }),
  practice: createOwnSave({
    name: "practice",
    schema: schemaFor(seedSchema),
    initial: null,
  }),
};

/** One `advised` move makes the whole turn a coached one. */
export function saveSoloTurn(
  mode: SoloMode,
  id: string,
  day: Day,
  turn: Turn,
  advised: boolean,
): void {
  const saved = soloTurns[mode].read();
  const before = saved?.id === id ? saved : null;
  const coached = advised || before?.coached;
  const holds = turn.holds.map((hold) => [...hold]);
  soloTurns[mode].update(() => ({ ...before, id, day, holds, finished: turn.finished, coached }));
  if (turn.finished) recordTurn(mode, id, day, turn, coached);
}

/** Whether practice shows the coach. */
export const coaching = createSave({
  name: "coach",
  schema: v.boolean(),
  initial: false,
});
