// What few pages do to the storage. It is apart from `save.ts`, which every page loads.
import { type Save, saveTrouble } from "./save";

/** Whether the browser has promised to keep this site's storage. Asking may show a prompt. */
export async function isStorageKept(ask = false): Promise<boolean> {
  try {
    return await (ask ? navigator.storage.persist() : navigator.storage.persisted());
  } catch {
    return false;
  }
}

/** Throws away a save that cannot be read at all, or else these of its entries. */
export function discardDamage(save: Save<object>, keys: readonly string[]): void {
  if (save.fault() === "unreadable") {
    const inMemory = save.read();
    localStorage.removeItem(save.key());
    save.update(() => ({ ...inMemory }));
  } else {
    const envelope = JSON.parse(localStorage.getItem(save.key()) as string);
    for (const key of keys) delete envelope.data[key];
    localStorage.setItem(save.key(), JSON.stringify(envelope));
  }
  saveTrouble.update((trouble) => (trouble === "unreadable" ? null : trouble));
}
