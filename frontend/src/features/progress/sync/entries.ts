// A set's progress as the server sees it: one list of records, some of which it has.

import * as v from "valibot";
import type { Owner } from "../../../lib/saves/owner";
import { fingerprint } from "../records/merge";
import { type Progress, progressOf, SECTIONS } from "../records/sections";
import type { LogRecord, LogState } from "./saves/logState";

type Named = Pick<LogRecord, "section" | "id">;

export const markOf = ({ section, id }: Named): string => fingerprint(`${section}/${id}`);

export const marksIn = (text = ""): Set<string> => new Set(text ? text.split(" ") : []);

export function listed(progress: Progress): LogRecord[] {
  return Object.entries(progress).flatMap(([section, records]) =>
    Object.entries(records).map(([id, value]) => ({ section, id, value })),
  );
}

export function bySection(entries: readonly LogRecord[]): Progress {
  const progress: Progress = {};
  for (const { section, id, value } of entries) {
    progress[section] ??= {};
    progress[section][id] = value;
  }
  return progress;
}

export const entriesOf = (whose: Owner): LogRecord[] => listed(progressOf(whose));

/** Those that the account lacks, as far as this device has read, and has not refused. */
export function waitingEntries(entries: readonly LogRecord[], log: LogState): LogRecord[] {
  return firstOfEach(entries, new Set([...marksIn(log.known), ...log.refused.map(markOf)]));
}

export function isReadable({ section, id, value }: LogRecord): boolean {
  const schema = SECTIONS.find(({ name }) => name === section)?.save.schema;
  // Valibot passes over keys such as `constructor` without checking their values.
  return schema !== undefined && !(id in {}) && id !== "prototype" && v.is(schema, { [id]: value });
}

/** Of two with one id, the first stands. Those that are taken join `seen`. */
export function firstOfEach(entries: readonly LogRecord[], seen = new Set<string>()): LogRecord[] {
  return entries.filter((entry) => {
    const mark = markOf(entry);
    return !seen.has(mark) && seen.add(mark);
  });
}
