// What the account holds, which may be more or less than this device does.
import { owner } from "../../../lib/owner";
import type { Progress } from "../records/sections";
import { bySection, firstOfEach, isReadable, markOf, marksIn } from "./entries";
import { ask } from "./run";
import { type Entry, links } from "./saves/link";

/** Whether the account had every one of these records when this device last asked. */
export function areAllKept(records: readonly Pick<Entry, "section" | "id">[]): boolean {
  const known = marksIn(links.read().known);
  return records.every((record) => known.has(markOf(record)));
}

/** All that the server holds for the account at this moment, or null if it could not be asked. */
export async function readLog(account: string): Promise<Progress | null> {
  let entries: Entry[] = [];
  let after: string | null = null;
  for (let more = true; more; ) {
    const { data } = await ask({ account, after, records: [] });
    if (!data || owner.read() !== account) return null;
    entries = [...(data.restarted ? [] : entries), ...data.records];
    [after, more] = [data.cursor, data.remaining > 0];
  }
  return bySection(firstOfEach(entries).filter(isReadable));
}
