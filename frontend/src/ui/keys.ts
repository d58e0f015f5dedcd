import { useLayoutEffect, useRef } from "preact/hooks";
import { useStore } from "../lib/store";
import { settings } from "./settings";

/** Actions by key: a lower-case letter, a digit, or a name such as `Enter` or `ArrowLeft`. */
export type Keys = Record<string, (() => void) | undefined>;

/** The same key again within this time is a bounce of the switch, or of the finger. */
const BOUNCE_MS = 150;
const OVERLAY = "dialog[open], .menu.open";
const TEXT_FIELD = "input:not([type=checkbox], [type=radio], [type=range]), textarea, select";

/** The keys of what is on screen, the latest arrival first. */
const bindings: { current: Keys }[] = [];

/** Game shortcuts. They give way to overlays, text fields and the browser's own keys. */
export function useKeys(keys: Keys): void {
  const latest = useRef(keys);
  latest.current = keys;
  useLayoutEffect(() => {
    bindings.unshift(latest);
    return () => void bindings.splice(bindings.indexOf(latest), 1);
  }, []);
}

/** Whether letter and number keys play, for words that name them. */
export function useShortcuts(): boolean {
  return useStore(settings).shortcuts;
}

/** The page's one keyboard listener. A press does one thing, once. */
export function ownKeyboard(): void {
  let previous: KeyboardEvent | undefined;
  /** What the mouse left the focus on. Its player never chose that control for Enter. */
  let clicked: Element | null = null;

  addEventListener("mousedown", (event) => {
    clicked = (event.target as Element).closest("a, button, input");
  });
  addEventListener("keydown", (event) => {
    const name = nameOf(event);
    const bounced =
      previous?.code === event.code && event.timeStamp - previous.timeStamp < BOUNCE_MS;
    if (!bounced) previous = event;
    if (name === "Tab") clicked = null;
    // A held-down Enter would otherwise press the focused button over and over.
    if (event.repeat && name === "Enter") event.preventDefault();

    const action = bindings.find(({ current }) => current[name])?.current[name];
    if (!action || !isForTheGame(event, name, clicked)) return;
    event.preventDefault();
    if (!event.repeat && (!bounced || name.startsWith("Arrow"))) action();
  });
}

/** A key goes by its place where it types another alphabet, or a French keyboard's symbols. */
export function nameOf({ key = "", code }: Pick<KeyboardEvent, "key" | "code">): string {
  const isLatin = key < "\u0250";
  const place = (isLatin ? /^Digit(\d)$/ : /^(?:Digit|Key)(.)$/).exec(code)?.[1];
  const name = place ?? key;
  return name.length === 1 ? name.toLowerCase() : name;
}

function isForTheGame(event: KeyboardEvent, name: string, clicked: Element | null): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return false;
  const within = (selector: string) => (event.target as Element).closest?.(selector);
  if (document.querySelector(OVERLAY) || within(TEXT_FIELD)) return false;
  if (name === "Enter" || name === " ") {
    return event.target === clicked || !within("a, button, summary, input");
  }
  return name.length === 1 ? settings.read().shortcuts : !within("input");
}
