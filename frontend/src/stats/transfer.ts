import { dayAt } from "../lib/days";
import { hasRoomFor } from "../lib/save";
import { discardDamage } from "../lib/storage";
import { SECTIONS } from "../progress";
import { type Backup, makeBackup, newsIn, type Refusal } from "./backup";

export interface Added {
  turns: number;
  matches: number;
  others: number;
}

/** Room for the key and the envelope of each save that an import may begin. */
const ENVELOPES = " ".repeat(50 * SECTIONS.length);

export const sizeOf = (records: object = {}): number => Object.keys(records).length;

export function onThisDevice(): Backup {
  return Object.fromEntries(SECTIONS.map(({ name, save }) => [name, save.read()]));
}

/** Entries that a newer version wrote, or that are damaged. They are kept, and count nowhere. */
export function countUnreadable(): number {
  return SECTIONS.reduce((sum, { save }) => sum + save.unreadableKeys().length, 0);
}

/** `elsewhere` gives a section's records that the account has, and this device may not. */
export function exportFile(elsewhere: (section: string) => object = () => ({})): void {
  const whole = SECTIONS.map(({ name, save }) => [name, { ...elsewhere(name), ...save.read() }]);
  const link = document.createElement("a");
  link.download = `dicehall-${dayAt(Date.now())}.json`;
  link.href = URL.createObjectURL(
    new Blob([makeBackup(Object.fromEntries(whole))], { type: "application/json" }),
  );
  link.click();
  // Safari reads the address only once its download prompt is answered.
  setTimeout(() => URL.revokeObjectURL(link.href), 600_000);
}

/**
 * Adds what is new in the backup, or changes nothing. A save that cannot be read would take the
 * news in memory alone, so it has to be replaced first, and only the player can allow that.
 */
export function importBackup(backup: Backup, replaceDamage = false): Added | Refusal {
  const news = newsIn(backup, onThisDevice());
  const changes = SECTIONS.map(({ name, save }) => {
    const records = news[name] ?? {};
    const clashes = save.unreadableKeys().filter((id) => Object.hasOwn(records, id));
    return { save, records, clashes };
  }).filter(({ records }) => sizeOf(records) > 0);
  const damaged = changes.filter(({ save, clashes }) => save.fault() || clashes.length > 0);

  if (damaged.some(({ save }) => save.fault() === "newer")) return { cause: "newerSave" };
  if (damaged.length > 0 && !replaceDamage) return { cause: "damagedSave" };
  if (changes.length > 0 && !hasRoomFor(makeBackup(news) + ENVELOPES)) return { cause: "noRoom" };
  for (const { save, clashes } of damaged) discardDamage(save, clashes);
  for (const { save, records } of changes) save.update((own) => ({ ...records, ...own }));

  const [turns, matches] = [sizeOf(news.turns), sizeOf(news.ladder)];
  const all = changes.reduce((sum, { records }) => sum + sizeOf(records), 0);
  return { turns, matches, others: all - turns - matches };
}
