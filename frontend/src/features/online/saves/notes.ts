import * as v from "valibot";
import { createRecordSave } from "../../../lib/saves/recordSave";

/** Well over a month of keen play, which is how long the server keeps a match. */
const REMEMBERED = 500;

const note = v.object({
  /** As first shown, so that the seed is later checked against a promise made before the dice. */
  commitment: v.string(),
  /** The server deals the first of Four Throws at once. The table hides it until Roll. */
  rolled: v.optional(v.boolean()),
  resultSeen: v.optional(v.boolean()),
});

export type MatchNote = v.InferOutput<typeof note>;

/** What is known here of the matches that a person has a seat in, by id and oldest first. */
export const matchNotes = createRecordSave("matches", note, { lasting: false });

export function hasHadMatch(): boolean {
  return Object.keys(matchNotes.read()).length > 0;
}

export function forgetMatches(): void {
  matchNotes.update(() => ({}));
}

export function noteMatch(
  { id, commitment }: { id: string; commitment: string },
  news: Omit<MatchNote, "commitment"> = {},
): void {
  matchNotes.update((notes) => {
    const noted = { commitment, ...notes[id], ...news };
    if (JSON.stringify(noted) === JSON.stringify(notes[id])) return notes;
    return Object.fromEntries(Object.entries({ ...notes, [id]: noted }).slice(-REMEMBERED));
  });
}
