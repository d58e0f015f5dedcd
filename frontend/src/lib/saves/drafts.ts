// What is half typed into a form. It stays in its tab, and goes when that is closed.

import * as v from "valibot";
import { NOBODY, type Owner } from "./owner";

const keyOf = (whose: Owner, name: string) => `dicehall-draft.${whose}.${name}`;

/** Whoever signs in takes over what was typed signed out. Nobody else sees an account's draft. */
export function draftOf<T>(whose: Owner, name: string, schema: v.GenericSchema<T>) {
  const [key, signedOut] = [keyOf(whose, name), keyOf(NOBODY, name)];
  return {
    read: (): T | undefined =>
      withStorage((storage) => {
        const typed = storage.getItem(signedOut);
        if (typed !== null && key !== signedOut) {
          storage.setItem(key, typed);
          storage.removeItem(signedOut);
        }
        return v.parse(schema, JSON.parse(storage.getItem(key) ?? ""));
      }),
    keep: (value: T) => withStorage((storage) => storage.setItem(key, JSON.stringify(value))),
    forget: () => withStorage((storage) => storage.removeItem(key)),
  };
}

export function forgetDrafts(whose: Owner): void {
  withStorage((storage) => {
    const own = Object.keys(storage).filter((key) => key.startsWith(keyOf(whose, "")));
    for (const key of own) storage.removeItem(key);
  });
}

/** Storage that is blocked, full or holds junk costs only the draft. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}
