import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { prerendering } from "../lib/prerendering";
import { createStore, useStore } from "../lib/store";
import words from "../text/en/common";
import { classes } from "../ui/classes";
import { Icon, icons } from "../ui/Icon";

/** How many matches want the player's eye. The Friends tab wears the number. */
export const waitingMatches = createStore(0);

/** The path whose tab to light, where a page's own does not tell. */
export const tabPath = createStore("");

const TABS = [
  { name: "daily", href: "/", covers: /^\/($|practice|rules|review)/ },
  { name: "knucklebones", href: "/knucklebones", covers: /^\/(knucklebones|anyone)/ },
  { name: "compete", href: "/compete", covers: /^\/(compete|rating|clubs?|c|fairness)\b/ },
  { name: "friends", href: "/friends", covers: /^\/(friends|rival|table|party|m|p)\b/ },
  {
    name: "me",
    href: "/me",
    covers: /^\/(me|history|mistakes|stats|collection|blocked|settings|privacy)\b/,
  },
] as const;

/** Along the beam on a wide screen, and under the thumb on an upright phone. */
export function Tabs({ path }: { path: string }) {
  return (
    <nav class="main-links" aria-label={words.nav.label}>
      <TabLinks path={path} />
    </nav>
  );
}

function TabLinks({ path }: { path: string }) {
  const lit = useStore(tabPath) || path;
  return TABS.map(({ name, href, covers }) => (
    <a key={name} href={href} aria-current={covers.test(lit) ? "page" : undefined}>
      <Icon path={icons[name]} />
      {words.nav[name]}
      {name === "friends" && <Badge />}
    </a>
  ));
}

function Badge() {
  const waiting = useStore(waitingMatches);
  if (waiting === 0) return null;
  return (
    <span class="badge" role="img" aria-label={words.nav.waiting}>
      {waiting}
    </span>
  );
}

/**
 * The small print, and the tabs where a screen has no room for them. It is a popover until the
 * script runs. Then the script opens it, for browsers that have none.
 */
export function Menu({ path }: { path: string }) {
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (!open) return;
    function closeOnLeaving(event: Event): void {
      const escaped = (event as KeyboardEvent).key === "Escape";
      if (escaped) button.current?.focus();
      const inside = (event.target as Element).closest?.("#menu, [aria-controls=menu]");
      if (escaped || (!inside && event.type !== "keydown")) setOpen(false);
    }
    const closing = new AbortController();
    for (const type of ["pointerdown", "focusin", "keydown", "pagehide"]) {
      addEventListener(type, closeOnLeaving, { signal: closing.signal });
    }
    return () => closing.abort();
  }, [open]);
  return (
    <>
      <button
        type="button"
        class="button quiet icon-only"
        ref={button}
        popovertarget={prerendering ? "menu" : undefined}
        aria-controls="menu"
        aria-expanded={prerendering ? undefined : open}
        onClick={() => setOpen(!open)}
        aria-label={words.nav.menu}
      >
        <Icon path={icons.menu} />
      </button>
      <span class="stowed">
        <Badge />
      </span>
      <nav
        id="menu"
        class={classes("menu panel", open && "open")}
        popover={prerendering ? "auto" : undefined}
        aria-label={words.nav.menu}
      >
        {(open || prerendering) && (
          <div class="stowed">
            <TabLinks path={path} />
          </div>
        )}
        <a href="/fairness">{words.nav.fairness}</a>
        <a href="/privacy">{words.nav.privacy}</a>
      </nav>
    </>
  );
}
