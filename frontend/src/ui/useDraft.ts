import { useState } from "preact/hooks";
import type * as v from "valibot";
import { draftOf } from "../lib/saves/drafts";
import { owner } from "../lib/saves/owner";

/**
 * State for a form, which outlasts a reload and a trip to another page. Without a `name` it is
 * plain state. `forget` is for a form that has been used, and leaves what is on the screen.
 */
export function useDraft<T>(
  name: string | null,
  schema: v.GenericSchema<T>,
  initial: T,
): [value: T, change: (change: (now: T) => T) => void, forget: () => void] {
  const draft = name === null ? null : draftOf(owner.read(), name, schema);
  const [value, setValue] = useState(() => draft?.read() ?? initial);

  function change(changed: (now: T) => T): void {
    setValue((now) => {
      const next = changed(now);
      draft?.keep(next);
      return next;
    });
  }

  return [value, change, () => draft?.forget()];
}
