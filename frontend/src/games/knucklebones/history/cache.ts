// Judgements can always be worked out again, so they stay out of localStorage, where they would
// crowd the saves. Where IndexedDB fails, nothing is kept and nothing else changes.
import type { BySeat } from "../rules";
import type { Judged } from "./judged";

/** Raise it when the network, the verdicts or the kinds of mistake change: it empties the cache. */
const VERSION = 1;
const STORE = "games";

let database: Promise<IDBDatabase> | undefined;

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function open(): Promise<IDBDatabase> {
  const request = indexedDB.open("dicehall.judgements", VERSION);
  request.onupgradeneeded = ({ oldVersion }) => {
    if (oldVersion) request.result.deleteObjectStore(STORE);
    request.result.createObjectStore(STORE);
  };
  const opened = await resultOf(request);
  opened.onversionchange = () => opened.close();
  return opened;
}

async function inStore<T>(
  mode: IDBTransactionMode,
  requests: (store: IDBObjectStore) => IDBRequest<T>[],
): Promise<T[]> {
  try {
    database ??= open();
    const store = (await database).transaction(STORE, mode).objectStore(STORE);
    return await Promise.all(requests(store).map(resultOf));
  } catch {
    return [];
  }
}

export function recall(keys: readonly string[]): Promise<(BySeat<Judged> | undefined)[]> {
  return inStore("readonly", (store) => keys.map((key) => store.get(key)));
}

export async function keep(entries: readonly [string, BySeat<Judged>][]): Promise<void> {
  await inStore("readwrite", (store) => entries.map(([key, judged]) => store.put(judged, key)));
}

/** The keys are games' moves, so they go when someone's games are removed from the device. */
export async function forgetJudgements(): Promise<void> {
  await inStore("readwrite", (store) => [store.clear()]);
}
