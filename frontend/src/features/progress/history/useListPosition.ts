import { useLayoutEffect, useState } from "preact/hooks";
import { recall, remember } from "../../../lib/historyState";
import { useListener } from "../../../ui/useListener";

/** What the address does not say of where the player is. It lives in the browser's history. */
interface ListPosition {
  /** How many entries are listed. */
  readonly shown?: number;
  /** The table games that are unfolded. */
  readonly open?: readonly string[];
  /** The review last followed, and how far down the page was then. */
  readonly left?: { readonly link: number; readonly top: number };
}

const links = () => [...document.querySelectorAll<HTMLElement>(".history-list a")];

/** Brings Back from a review to the same line, also where the browser has not kept the page. */
export function useListPosition(): [ListPosition, (place: ListPosition, address?: string) => void] {
  const [place, setPlace] = useState<ListPosition>(() => recall("place") ?? {});
  useLayoutEffect(() => {
    if (!place.left) return;
    scrollTo(0, place.left.top);
    links()[place.left.link]?.focus({ preventScroll: true });
  }, []);
  useListener("click", ({ target }) => {
    const link = links().findIndex((each) => each.contains(target as Node));
    if (link >= 0)
      remember("place", { ...recall<ListPosition>("place"), left: { link, top: scrollY } });
  });
  return [
    place,
    ({ shown, open }, address) => {
      remember("place", { shown, open }, address);
      setPlace({ shown, open });
    },
  ];
}
