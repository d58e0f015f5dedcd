import { useLayoutEffect } from "preact/hooks";
import { fullTitle } from "./Frame";

/** Gives the tab this title in place of its page's, for as long as the component shows. */
export function useTitle(title: string): void {
  useLayoutEffect(() => {
    const before = document.title;
    document.title = fullTitle(title);
    return () => {
      document.title = before;
    };
  }, [title]);
}
