import type { ReadonlyStore } from "../store";

/** Listens for a new value. A save itself tells of every write in any tab, even to another save. */
export function onChange(save: ReadonlyStore<unknown>, listener: () => void): void {
  let seen = save.read();
  save.subscribe(() => {
    const before = seen;
    seen = save.read();
    if (seen !== before) listener();
  });
}
