// A device may hold less than its account: after Make room, or before a download has ended.
import { firstOfEach, isReadable, knownMarks, markOf, ownEntries, recordsOf } from "./entries";
import { ask } from "./run";
import { type Entry, ledger } from "./saves/ledger";

/** Whether the account has every one of these records, so that removing them loses nothing. */
export function areAllKept(records: readonly Pick<Entry, "section" | "id">[]): boolean {
  const { link } = ledger.read();
  const known = link && knownMarks(link);
  return records.every((record) => known?.has(markOf(record)));
}

function lacksAny(): boolean {
  const { link } = ledger.read();
  if (!link) return false;
  const here = new Set([...ownEntries(), ...link.unread].map(markOf));
  const behind = link.checkedAt === 0 || link.remaining > 0;
  return behind || [...knownMarks(link)].some((mark) => !here.has(mark));
}

/**
 * The account's records by section, or null if they could not be fetched. A device that has them
 * all asks nothing, and gets none.
 */
export async function fetchIfLacking(): Promise<((section: string) => object) | null> {
  const account = ledger.read().link?.account;
  let entries: Entry[] = [];
  let after: string | null = null;
  for (let more = lacksAny(); account && more; ) {
    const { data } = await ask({ account, after, records: [] });
    if (!data || ledger.read().link?.account !== account) return null;
    entries = [...(data.restarted ? [] : entries), ...data.records];
    [after, more] = [data.cursor, data.remaining > 0];
  }
  const readable = firstOfEach(entries).filter(isReadable);
  return (section) => recordsOf(section, readable);
}
