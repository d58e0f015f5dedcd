import { useLayoutEffect, useState } from "preact/hooks";

/** What the address does not say of where the player is. It lives in the browser's history. */
interface Place {
  /** How many entries are listed. */
  readonly shown?: number;
  /** The table games that are unfolded. */
  readonly open?: readonly string[];
  /** The review last followed, and how far down the page was then. */
  readonly left?: { readonly link: number; readonly top: number };
}

const links = () => [...document.querySelectorAll<HTMLElement>(".history-list a")];

/** Brings Back from a review to the same line, also where the browser has not kept the page. */
export function usePlace(): [Place, (place: Place, address?: string) => void] {
  const [place, setPlace] = useState<Place>(() => history.state?.place ?? {});
  useLayoutEffect(() => {
    if (place.left) {
      scrollTo(0, place.left.top);
      links()[place.left.link]?.focus({ preventScroll: true });
    }
    function noteLeaving({ target }: Event): void {
      const link = links().findIndex((each) => each.contains(target as Node));
      if (link >= 0) note({ ...history.state?.place, left: { link, top: scrollY } });
    }
    addEventListener("click", noteLeaving);
    return () => removeEventListener("click", noteLeaving);
  }, []);
  return [
    place,
    ({ shown, open }, address) => {
      note({ shown, open }, address);
      setPlace({ shown, open });
    },
  ];
}

function note(place: Place, address?: string): void {
  history.replaceState({ ...history.state, place }, "", address);
}
