// When to sync.
import { lastPlayer } from "../account/saves/lastPlayer";
import type { ReadonlyStore } from "../lib/store";
import { SECTIONS } from "../progress";
import { translate } from "../text/catalogue";
import words from "../text/en/sync";
import { notify, toast } from "../ui/notices";
import { UNDO_MS } from "./exchange";
import { handOver } from "./handover";
import { isSince, sync } from "./run";
import { ledger } from "./saves/ledger";
import { showBanner } from "./view/Banner";

/** Pages reached by the site's own links are one visit, for this long after an answer. */
const VISIT_MS = 30 * 60_000;
/** A tab that comes back into view begins a visit, if the last answer is this old. */
const AWAY_MS = 60_000;
/** One ending may write two records, and its animation comes first. */
const PAUSE_MS = 300;

let following = false;

/** Keeps the saves in step with whoever is signed in, for as long as the page is open. */
export function followAccount(): void {
  if (following) return;
  following = true;
  changeHands();
  // At once, since the page's next step may be to record the new player's ranked turn.
  onChange(lastPlayer, () => {
    changeHands();
    void sync();
  });

  let soon: ReturnType<typeof setTimeout>;
  for (const { name, save } of SECTIONS) {
    onChange(save, () => {
      clearTimeout(soon);
      soon = setTimeout(sync, PAUSE_MS);
      if (name === "tableGames") setTimeout(sync, UNDO_MS + PAUSE_MS);
    });
  }
  addEventListener("online", () => sync());
  document.addEventListener("visibilitychange", () => document.hidden || checkAfter(AWAY_MS));
  checkAfter(continuesVisit() ? VISIT_MS : 0);
  setTimeout(sync, UNDO_MS); // For a table game that ended just before this page opened.
  void showBanner();
}

function changeHands(): void {
  if (handOver() && lastPlayer.read().ended === "lapsed") {
    void translate().then(() => notifyNext(words.lapsed));
  }
}

/** The page may just have said something weightier about the same event. */
function notifyNext(text: string): void {
  function whenFree(): void {
    if (toast.read()) return;
    stop();
    notify(text);
  }
  const stop = toast.subscribe(whenFree);
  whenFree();
}

function checkAfter(age: number): void {
  void sync(!isSince(ledger.read().link?.checkedAt ?? 0, Date.now() - age));
}

function continuesVisit(): boolean {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return arrival?.type !== "reload" && document.referrer.startsWith(`${location.origin}/`);
}

/** A save tells its listeners of every write in any tab, even to another save. */
function onChange(save: ReadonlyStore<unknown>, listener: () => void): void {
  let seen = save.read();
  save.subscribe(() => {
    const before = seen;
    seen = save.read();
    if (seen !== before) listener();
  });
}
