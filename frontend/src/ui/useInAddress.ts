import { useState } from "preact/hooks";
import { withoutTrailingPunctuation } from "../lib/links";
import { prerendering } from "../lib/prerendering";
import { useListener } from "./useListener";

/**
 * A choice that is kept as `name=value` in the address's fragment, so that Back and a reload return
 * to it. It is null until made, and while the address has a value that is not `allowed`.
 */
export function useInAddress(
  name: string,
  allowed: (value: string) => boolean,
): [string | null, (value: string | null) => void] {
  const read = () => (prerendering ? null : readField(location.hash, name));
  const [value, setValue] = useState(read);
  useListener("hashchange", () => setValue(read()));

  function choose(next: string | null): void {
    setValue(next);
    const address = location.pathname + location.search + withField(location.hash, name, next);
    try {
      history.replaceState(history.state, "", address);
    } catch {
      // Safari refuses a page that does this too often. Only a reload would notice.
    }
  }

  return [value !== null && allowed(value) ? value : null, choose];
}

export function readField(hash: string, name: string): string | null {
  return new URLSearchParams(withoutTrailingPunctuation(hash).slice(1)).get(name);
}

/** Sets or removes one field, and leaves the others as they are written: `#boards&day=2027-03-01`. */
export function withField(hash: string, name: string, value: string | null): string {
  const parts = withoutTrailingPunctuation(hash).slice(1).split("&");
  const others = parts.filter((part) => part && !part.startsWith(`${name}=`));
  const fields = value === null ? others : [...others, `${name}=${encodeURIComponent(value)}`];
  return fields.length > 0 ? `#${fields.join("&")}` : "";
}
