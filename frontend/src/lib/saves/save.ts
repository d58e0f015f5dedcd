import { prerendering } from "../prerendering";
import { createStore, type Store } from "../store";
import { type Format, type Parsed, parseSave, serializeSave, withValue } from "./format";
import { isRoomShort } from "./freeSpace";

type Fault = "unreadable" | "newer";
type StorageProblem = Fault | "unavailable" | "short";

/** Why progress is not being kept, if it is not, or soon will not be. */
export const storageProblem = createStore<StorageProblem | null>(null);

export interface SaveOptions<T> extends Format<T> {
  name: string;
  /** A record that builds up over months. Writing to it checks that room is left. */
  lasting?: boolean;
  /** Stands between the save and localStorage. */
  storage?: Pick<Storage, "getItem" | "setItem">;
}

export interface Save<T> extends Store<T> {
  /** The keys of a `perEntry` save that are kept, but that this version cannot read. */
  unreadableKeys(): string[];
  /** Why the stored value cannot be used at all, if it cannot. */
  fault(): Fault | null;
  /** Whether the value is in the storage itself, and not in memory alone. */
  isStored(): boolean;
  erase(): void;
  /** Where it is in localStorage. */
  key(): string;
}

/**
 * A value kept in localStorage and shared between tabs. Each update starts from what is stored
 * now, so no tab overwrites another's news. When storage fails, or holds something that this
 * version cannot read, the value lives on in memory and what is stored stays untouched.
 */
export function createSave<T>(
  options: SaveOptions<T>,
  key = () => `dicehall.${options.name}`,
): Save<T> {
  const { initial, lasting } = options;
  const storage = () => options.storage ?? localStorage;
  const memory = createStore(initial);
  let stored: string | null = null;
  let opened: Parsed<T> = { value: initial };
  let refused: Fault | null = null;
  let unwritten = false;

  function read(): T {
    const text = prerendering ? undefined : attempt(() => storage().getItem(key()));
    if (text === undefined || text === stored) return opened.value;
    stored = text;
    unwritten = false;
    const found = text === null ? { value: initial } : parseSave(options, text);
    refused = typeof found === "string" ? found : null;
    if (typeof found === "string") report(found);
    else opened = found;
    return opened.value;
  }

  function update(change: (current: T) => T): void {
    const before = read();
    opened = withValue(options, opened, change(before));
    if (!refused && opened.value !== before && !prerendering) {
      unwritten = true;
      attempt(() => {
        const text = serializeSave(options, opened);
        storage().setItem(key(), text);
        stored = text;
        unwritten = false;
      });
      if (lasting && isRoomShort()) report("short");
    }
    memory.update(() => opened.value);
  }

  function unreadableKeys(): string[] {
    read();
    return Object.keys(opened.setAside ?? {});
  }

  function fault(): Fault | null {
    read();
    return refused;
  }

  function erase(): void {
    attempt(() => localStorage.removeItem(key()));
    [stored, opened, refused, unwritten] = [null, { value: initial }, null, false];
    memory.update(read);
  }

  // Another tab may have written while this one was open, or frozen in the back-forward cache.
  if (!prerendering) {
    for (const event of ["storage", "pageshow"]) addEventListener(event, () => memory.update(read));
  }
  const isStored = () => !fault() && !unwritten;
  return { read, update, subscribe: memory.subscribe, unreadableKeys, fault, isStored, erase, key };
}

function attempt<T>(useStorage: () => T): T | undefined {
  try {
    return useStorage();
  } catch {
    report("unavailable");
    return undefined;
  }
}

function report(problem: StorageProblem): void {
  if ((storageProblem.read() ?? "short") === "short") storageProblem.update(() => problem);
}

/** An id for a saved game. Unlike `crypto.randomUUID`, this works on plain HTTP. */
export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((n) => n.toString(36)).join("");
}
