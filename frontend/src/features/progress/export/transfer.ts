import { owner } from "../../../lib/saves/owner";
import { hasRoomFor, type Save, storageProblem } from "../../../lib/saves/save";
import { merge } from "../records/merge";
import { progressOf, SECTIONS, store } from "../records/sections";
import { type Backup, type ImportError, makeExport } from "./import";

export interface Added {
  turns: number;
  matches: number;
  /** Other goes at a daily that has one here already. */
  uncounted: number;
  others: number;
}

/** Room for the key and the envelope of each save that an import may begin. */
const ENVELOPES = " ".repeat(80 * SECTIONS.length);

export const sizeOf = (records: object = {}): number => Object.keys(records).length;

export function onThisDevice(): Backup {
  return progressOf(owner.read());
}

/** Entries that a newer version wrote, or that are damaged. They are kept, and count nowhere. */
export function countUnreadable(): number {
  return SECTIONS.reduce((sum, { save }) => sum + save.unreadableKeys().length, 0);
}

/**
 * Merges the backup in, or changes nothing. A save that cannot be read would take the
 * news in memory alone, so it has to be replaced first, and only the player can allow that.
 */
export function importProgress(backup: Backup, replaceDamage = false): Added | ImportError {
  const own = onThisDevice();
  const merged = merge(own, backup, "own");
  const news = Object.fromEntries(
    SECTIONS.map(({ name }) => {
      const added = Object.entries(merged[name] ?? {}).filter(([id]) => !own[name]?.[id]);
      return [name, Object.fromEntries(added)];
    }),
  );
  const changes = SECTIONS.map(({ name, save }) => {
    const records = news[name] ?? {};
    const clashes = save.unreadableKeys().filter((id) => Object.hasOwn(records, id));
    return { save, records, clashes };
  }).filter(({ records }) => sizeOf(records) > 0);
  const damaged = changes.filter(({ save, clashes }) => save.fault() || clashes.length > 0);

  if (damaged.some(({ save }) => save.fault() === "newer")) return { cause: "newerSave" };
  if (damaged.length > 0 && !replaceDamage) return { cause: "damagedSave" };
  if (changes.length > 0 && !hasRoomFor(makeExport(news) + ENVELOPES)) return { cause: "noRoom" };
  for (const { save, clashes } of damaged) discardDamage(save, clashes);
  store(owner.read(), merge(onThisDevice(), backup, "own"));

  const [turns, matches] = [sizeOf(news.turns), sizeOf(news.ladder)];
  const all = changes.reduce((sum, { records }) => sum + sizeOf(records), 0);
  const uncounted = sizeOf(news.uncountedTurns) + sizeOf(news.uncountedPuzzles);
  return { turns, matches, uncounted, others: all - turns - matches - uncounted };
}

/** Throws away a save that cannot be read at all, or else these of its entries. */
function discardDamage(save: Save<object>, keys: readonly string[]): void {
  if (save.fault() === "unreadable") {
    const inMemory = save.read();
    localStorage.removeItem(save.key());
    save.update(() => ({ ...inMemory }));
  } else {
    const envelope = JSON.parse(localStorage.getItem(save.key()) as string);
    for (const key of keys) delete envelope.data[key];
    localStorage.setItem(save.key(), JSON.stringify(envelope));
  }
  storageProblem.update((problem) => (problem === "unreadable" ? null : problem));
}
