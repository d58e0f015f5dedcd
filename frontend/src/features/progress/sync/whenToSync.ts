// When to sync.

import { askOnce, latestOverview, refreshPlayer } from "../../../account/player";
import { cameFromSite } from "../../../lib/links";
import { onChange } from "../../../lib/saves/onChange";
import { NOBODY, owner } from "../../../lib/saves/owner";
import { lastPlayer } from "../../../lib/saves/player";
import { translate } from "../../../text/catalogue";
import words from "../../../text/en/sync";
import { notify, toast } from "../../../ui/notices";
import { SECTIONS } from "../records/sections";
import { noteMailbox } from "./claim";
import { activity, isSince, sync } from "./run";
import { notesOn } from "./saves/accounts";
import { logStates } from "./saves/logState";
import { upgrade } from "./upgrade";

/** Pages reached by the site's own links are one visit, for this long after an answer. */
const VISIT_MS = 30 * 60_000;
/** A tab that comes back into view begins a visit, if the last answer is this old. */
const AWAY_MS = 60_000;
/** One ending may write two records, and its animation comes first. */
const PAUSE_MS = 300;

let following = false;

/** Keeps the set of whoever is signed in in step with their account, while the page is open. */
export function followAccount(): void {
  if (following) return;
  following = true;
  upgrade();
  onChange(owner, () => {
    upgrade();
    activity.update(() => ({}));
    if (lastPlayer.read().ended === "lapsed") void translate().then(() => notifyNext(words.lapsed));
    void sync(true);
  });
  latestOverview.subscribe(noteMailbox);
  noteMailbox();
  // Version 0.2 noted no mailbox, and after a restore it would be too late to ask.
  if (owner.read() !== NOBODY && !notesOn(owner.read()).mailbox) void askOnce();

  let soon: ReturnType<typeof setTimeout>;
  for (const { save } of SECTIONS) {
    onChange(save, () => {
      clearTimeout(soon);
      soon = setTimeout(sync, PAUSE_MS);
    });
  }
  addEventListener("online", () => catchUp(Infinity));
  document.addEventListener("visibilitychange", () => document.hidden || catchUp(AWAY_MS));
  catchUp(continuesVisit() ? VISIT_MS : 0);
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

/** Does what is owed to the server, and asks for news if the last answer is older than `age`. */
function catchUp(age: number): void {
  if (lastPlayer.read().leaving) void refreshPlayer();
  void sync(!isSince(logStates.read().checkedAt, Date.now() - age));
}

function continuesVisit(): boolean {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return arrival?.type !== "reload" && cameFromSite();
}
