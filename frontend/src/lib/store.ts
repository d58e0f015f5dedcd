import { useLayoutEffect, useState } from "preact/hooks";

/** A value that lives outside components, and tells them when it changes. */
export interface Store<T> {
  read(): T;
  update(change: (current: T) => T): void;
  subscribe(listener: () => void): () => void;
}

/** A store that only its owner changes. */
export type ReadonlyStore<T> = Omit<Store<T>, "update">;

export function createStore<T>(initial: T): Store<T> {
  const listeners = new Set<() => void>();
  let value = initial;
  return {
    read: () => value,
    update(change) {
      value = change(value);
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function useStore<T>(store: ReadonlyStore<T>): T {
  const [, setSeen] = useState<T>(store.read);
  useLayoutEffect(() => {
    const refresh = () => setSeen(() => store.read());
    refresh();
    return store.subscribe(refresh);
  }, [store]);
  return store.read();
}
