import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { prerendering } from "../lib/prerendering";
import { createStore, useStore } from "../lib/store";
import words from "../text/en/common";
import { classes } from "../ui/classes";
import { Icon, icons } from "../ui/Icon";

/** How many matches want the player's eye. The Play tab wears the number. */
export const waitingMatches = createStore(0);

const MAIN_LINKS = [
  { name: "daily", href: "/", covers: /^\/$/ },
  { name: "knucklebones", href: "/knucklebones", covers: /^\/(knucklebones|mistakes|history)/ },
  { name: "compete", href: "/compete", covers: /^\/(compete|rating|club|c\b)/ },
  { name: "play", href: "/friends", covers: /^\/(friends|anyone|table|m)\b/ },
] as const;

const MENU = [
  ["fourThrows", { daily: "/", compete: "/compete", practice: "/practice", rules: "/rules" }],
  [
    "knucklebones",
    {
      computer: "/knucklebones",
      puzzles: "/knucklebones/puzzles",
      analysis: "/knucklebones/analysis",
      help: "/knucklebones/help",
    },
  ],
  [
    "play",
    { anyone: "/anyone", friends: "/friends", table: "/table", rating: "/rating", clubs: "/clubs" },
  ],
  [
    "hall",
    {
      history: "/history",
      mistakes: "/mistakes",
      stats: "/stats",
      settings: "/settings",
      fairness: "/fairness",
      privacy: "/privacy",
    },
  ],
] as const;

type LinkName = keyof typeof words.nav;

/** Along the beam on a wide screen, and under the thumb on an upright phone. */
export function MainLinks({ path }: { path: string }) {
  const waiting = useStore(waitingMatches);
  return (
    <nav class="main-links" aria-label={words.nav.label}>
      {MAIN_LINKS.map(({ name, href, covers }) => (
        <a key={name} href={href} aria-current={covers.test(path) ? "page" : undefined}>
          <Icon path={icons[name === "play" ? "friends" : name]} />
          {words.nav[name]}
          {name === "play" && waiting > 0 && (
            <span class="badge" role="img" aria-label={words.nav.waiting}>
              {waiting}
            </span>
          )}
        </a>
      ))}
    </nav>
  );
}

/** A popover until the script runs. Then the script opens it, for browsers that have none. */
export function Menu() {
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
      <nav
        id="menu"
        class={classes("menu panel", open && "open")}
        popover={prerendering ? "auto" : undefined}
        aria-label={words.nav.menu}
      >
        {MENU.map(([group, links]) => (
          <div key={group}>
            <p class="eyebrow">{words.nav[group]}</p>
            {Object.entries(links).map(([name, href]) => (
              <a key={name} href={href}>
                {words.nav[name as LinkName]}
              </a>
            ))}
          </div>
        ))}
      </nav>
    </>
  );
}
