import { useState } from "preact/hooks";
import { prerendering } from "../lib/prerendering";
import { useListener } from "./useListener";

/** What a chat leaves on the end of a link: a stop, a bracket, or an escaped quote or ellipsis. */
const PUNCTUATION = /([.,;:!?)\]'*]|%(2[02]|3E|[89A-F].)){1,12}$/;

const read = (count: number) => ({
  hash: prerendering ? "" : location.hash.replace(PUNCTUATION, ""),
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
