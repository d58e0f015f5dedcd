// What every page does for the features that it does not show. It stands beside the pages, since
// the shell may import no feature, and it counts towards the size budgets.
import { provideSyncHooks } from "./account/syncHooks";
import { NOBODY, owner, plainOwner } from "./lib/saves/owner";
import { lastPlayer, legacySync } from "./lib/saves/player";

/**
 * Runs `start` now, on `event`, and whenever the `player` save is looked at again: on a change of
 * player, on news from another tab, and on Back. After a failure it waits for the next of these.
 */
function keepTrying(start: () => Promise<void>, event?: string): void {
  const attempt = () => start().catch(() => {});
  if (event) addEventListener(event, attempt);
  lastPlayer.subscribe(attempt);
  void attempt();
}

provideSyncHooks(async () => (await import("./features/progress/sync/hooks")).startSyncHooks());

keepTrying(async () => {
  const anyAccount = owner.read() !== NOBODY || plainOwner() !== NOBODY;
  if (anyAccount || lastPlayer.read().leaving || legacySync.read()) {
    await Promise.all([
      import("./features/progress/sync/whenToSync").then(({ followAccount }) => followAccount()),
      import("./features/puzzles/sending").then(({ keepSending }) => keepSending()),
    ]);
  }
}, "online");

keepTrying(async () => {
  if (owner.read() !== NOBODY || localStorage["dicehall.ladder"]) {
    (await import("./features/collection/follow")).followLook();
  }
});

keepTrying(async () => {
  // Version 0.1 noted matches but no player, and the home page finds out whose they are.
  const atHome = location.pathname === "/";
  if (lastPlayer.read().player || (atHome && localStorage["dicehall.matches"])) {
    (await import("./features/online/list/badge")).keepBadge();
  }
});

keepTrying(async () => {
  if (localStorage["dicehall-clocked"] || sessionStorage["dicehall-clocked"]) {
    await (await import("./features/online/list/ClockedBanner")).followClockedMatches();
  }
}, "clockedchange");

keepTrying(async () => {
  if (sessionStorage["dicehall-party"] && !location.pathname.startsWith("/p/")) {
    await (await import("./features/parties/callToRounds")).callToRounds();
  }
});

keepTrying(async () => {
  if (localStorage["dicehall.notifications"]) {
    (await import("./features/online/notifications/keepInStep")).keepInStep();
  }
});

// The browser has no list of the clocks of whoever signs in. See `UNLISTED` in `clockedMatches.ts`.
let before = lastPlayer.read().player;
lastPlayer.subscribe(() => {
  const { player } = lastPlayer.read();
  const signedIn = before !== undefined && player?.guest === false && player.id !== before?.id;
  before = player;
  try {
    if (!signedIn) return;
    sessionStorage["dicehall-clocked"] = "?";
    dispatchEvent(new Event("clockedchange"));
  } catch {
    // My matches has them.
  }
});
