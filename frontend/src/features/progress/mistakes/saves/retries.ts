import * as v from "valibot";
import { createOwnSave } from "../../../../lib/ownSave";
import { newId } from "../../../../lib/save";

const retry = v.object({
  /** The position, as a `Mistake` names it. */
  mistake: v.string(),
  /** In milliseconds since 1970. */
  at: v.pipe(v.number(), v.minValue(0), v.maxValue(2.5e14)),
  solved: v.boolean(),
});

export type Retry = v.InferOutput<typeof retry>;

export const retriesSchema = v.record(v.string(), retry);

/** Every answer to a mistake dealt again, by an id of its own. When each is due is derived. */
export const retries = createOwnSave<Record<string, Retry>>({
  name: "retries",
  piecemeal: true,
  schema: retriesSchema,
  initial: {},
  lasting: true,
});

export function recordRetry(mistake: string, solved: boolean): void {
  retries.update((all) => ({ ...all, [newId()]: { mistake, at: Date.now(), solved } }));
}
