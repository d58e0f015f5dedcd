// What every page does for the features that it does not show. It stands beside the pages, since
// the shell may import no feature, and it counts towards the size budgets.
import { provideSyncHooks } from "./account/syncHooks";
import { NOBODY, owner, plainOwner } from "./lib/saves/owner";
import { lastPlayer, legacySync } from "./lib/saves/player";

function serveAccount(): void {
  const anyAccount = owner.read() !== NOBODY || plainOwner() !== NOBODY;
  // On failure it waits for the network, or the next page.
  if (anyAccount || lastPlayer.read().leaving || legacySync.read()) {
    import("./features/progress/sync/whenToSync")
      .then(({ followAccount }) => followAccount())
      .catch(() => {});
    import("./features/puzzles/sending").then(({ keepSending }) => keepSending()).catch(() => {});
  }
}

provideSyncHooks(async () => (await import("./features/progress/sync/hooks")).startSyncHooks());
addEventListener("online", serveAccount);
lastPlayer.subscribe(serveAccount);
serveAccount();

async function followLook(): Promise<void> {
  try {
    if (owner.read() !== NOBODY || localStorage["dicehall.ladder"]) {
      (await import("./features/collection/follow")).followLook();
    }
  } catch {
    // The page keeps the look that it opened with.
  }
}

for (const event of ["storage", "pageshow"]) addEventListener(event, followLook);
lastPlayer.subscribe(followLook);

async function watchMatches(): Promise<void> {
  try {
    // Version 0.1 noted matches but no player, and the home page finds out whose they are.
    const atHome = location.pathname === "/";
    if (lastPlayer.read().player || (atHome && localStorage["dicehall.matches"])) {
      (await import("./features/online/list/badge")).keepBadge();
    }
  } catch {
    // Likewise.
  }
}

lastPlayer.subscribe(watchMatches);
void watchMatches();

async function watchClocks(): Promise<void> {
  try {
    if (localStorage["dicehall-clocked"] || sessionStorage["dicehall-clocked"]) {
      await (await import("./features/online/list/ClockedBanner")).followClockedMatches();
    }
  } catch {
    // Likewise.
  }
}

for (const event of ["storage", "pageshow", "clockedchange"]) addEventListener(event, watchClocks);
void watchClocks();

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
