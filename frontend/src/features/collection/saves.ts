import * as v from "valibot";
import { createOwnSave } from "../../lib/saves/ownSave";
import { createRecordSave } from "../../lib/saves/recordSave";
import { PARTS } from "./prizes";

export const LAST_MOMENT = 8.64e15;

const choice = v.object({
  part: v.picklist(PARTS),
  /** Any name is kept, since it may be a newer version's. */
  name: v.pipe(v.string(), v.maxLength(40)),
  /** In milliseconds since 1970. */
  at: v.pipe(v.number(), v.minValue(0), v.maxValue(LAST_MOMENT)),
});

export type Choices = Record<string, v.InferOutput<typeof choice>>;

/** The table and the dice that were chosen last, each under an id of its own. */
export const choices = createRecordSave("looks", choice);

/** What this device last worked out, since counting stars is too slow for a first paint. */
export const collectionNotes = createOwnSave({
  name: "collection",
  schema: v.object({
    /** The `data-look` that the choices and stars came to. `earlyLanguageAndTheme.ts` reads it. */
    look: v.string(),
    /** The player has been told of all that this many stars earn. */
    told: v.number(),
  }),
  initial: { look: "", told: 0 },
});

export function noteTold(stars: number): void {
  collectionNotes.update((notes) => (stars > notes.told ? { ...notes, told: stars } : notes));
}
