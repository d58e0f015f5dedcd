// This device's progress as the server sees it: one list of records, some of which it has.
import * as v from "valibot";
import { SECTIONS } from "../progress";
import { fingerprint } from "./fingerprint";
import type { Entry, Link } from "./saves/ledger";

type Named = Pick<Entry, "section" | "id">;

export const markOf = ({ section, id }: Named): string => fingerprint(`${section}/${id}`);

export function knownMarks({ known }: Link): Set<string> {
  return new Set(known ? known.split(" ") : []);
}

export function ownEntries(): Entry[] {
  return SECTIONS.flatMap(({ name, save }) =>
    Object.entries(save.read()).map(([id, value]) => ({ section: name, id, value })),
  );
}

/** What the account lacks, as far as this device has read. */
export function unsentEntries(link: Link): Entry[] {
  const known = knownMarks(link);
  return ownEntries().filter((entry) => !known.has(markOf(entry)));
}

/** The same, less what the server has refused. */
export function waitingEntries(link: Link): Entry[] {
  const refused = new Set(link.refused.map(markOf));
  return unsentEntries(link).filter((entry) => !refused.has(markOf(entry)));
}

export function isReadable({ section, id, value }: Entry): boolean {
  const schema = SECTIONS.find(({ name }) => name === section)?.schema;
  // Valibot passes over keys such as `constructor` without checking their values.
  return schema !== undefined && !(id in {}) && id !== "prototype" && v.is(schema, { [id]: value });
}

/** Of two with one id, the first stands. Those that are taken join `seen`. */
export function firstOfEach(entries: readonly Entry[], seen = new Set<string>()): Entry[] {
  return entries.filter((entry) => {
    const mark = markOf(entry);
    return !seen.has(mark) && seen.add(mark);
  });
}

export function recordsOf(section: string, entries: readonly Entry[]): Record<string, unknown> {
  const own = entries.filter((entry) => entry.section === section);
  return Object.fromEntries(own.map(({ id, value }) => [id, value]));
}
