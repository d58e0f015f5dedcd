import { useLayoutEffect, useRef } from "preact/hooks";
import { useHash } from "../../../ui/useHash";

type View = "table" | "boards";

/**
 * The table or the boards, as the address's fragment says, so that Back works. Without one, a turn
 * to play opens the table, which then stays to show how the turn ended.
 */
export function useView(turnToPlay: boolean): View {
  const hash = useHash();
  const asked = /^#(table|boards)$/.exec(hash)?.[1] as View | undefined;
  const seated = useRef(false);
  seated.current ||= turnToPlay;

  const shown = useRef(hash);
  useLayoutEffect(() => {
    if (hash !== shown.current) requestAnimationFrame(bringIntoView);
    shown.current = hash;
  }, [hash]);

  return asked ?? (seated.current ? "table" : "boards");
}

/** The link that was followed is gone, and on a phone the boards begin far down their page. */
function bringIntoView(): void {
  document.getElementById("content")?.focus({ preventScroll: true });
  scrollTo(0, 0);
  const boards = document.getElementById("boards");
  if (boards && boards.getBoundingClientRect().top > innerHeight * 0.4) boards.scrollIntoView();
}
