import { useState } from "preact/hooks";
import { withoutTrailingPunctuation } from "../lib/links";
import { prerendering } from "../lib/prerendering";
import { useListener } from "./useListener";

const read = (count: number) => ({
  hash: prerendering ? "" : withoutTrailingPunctuation(location.hash),
  count,
});

/**
 * The fragment that the visitor came by, with its `#`. `count` numbers the arrivals, so that a page
 * which rewrites its own address can tell when the same link is followed again.
 */
export function useArrival(): { hash: string; count: number } {
  const [arrival, setArrival] = useState(() => read(0));
  useListener("hashchange", () => setArrival(({ count }) => read(count + 1)));
  return arrival;
}

/** The address's fragment with its `#`, or "" without one, as links and the Back button change it. */
export function useHash(): string {
  return useArrival().hash;
}
