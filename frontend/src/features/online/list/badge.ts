import { latestOverview } from "../../../account/player";
import { lastPlayer } from "../../../lib/saves/player";
import { overhear } from "../../../net/socket";
import { waitingMatches } from "../../../shell/Navigation";
import { onPush } from "../notifications/onPush";
import { isOnThisPage } from "../requests";
import { hasHadMatch } from "../saves/notes";
import { lastWaiting } from "../saves/waiting";
import { fetchAwaiting } from "./myMatches";
import { ownWaiting, updateWaiting } from "./waitingForMe";

/** For this long, one reading serves the pages to which links lead. bench/costs/badge.py prices it. */
const TRUSTED_MS = 120_000;

/** Their own list of matches does the reading. */
const PAGES_WITH_LIST = /^\/(friends|rival)\/?$/;

let following = false;

/**
 * Numbers the matches that wait for the player, but for the one on this page. It reads them when
 * a page opens or comes back into view, and on a push. It never polls, and opens no socket.
 */
export function keepBadge(): void {
  if (following) return;
  following = true;
  lastWaiting.subscribe(show);
  lastPlayer.subscribe(show);
  show();
  if (PAGES_WITH_LIST.test(location.pathname)) return;

  let upToDate = isCarriedOver();
  function catchUp(): void {
    if (upToDate || !mayHaveMatches()) return;
    upToDate = true;
    read();
  }
  function comeBack(): void {
    upToDate = false;
    catchUp();
  }
  catchUp();
  latestOverview.subscribe(catchUp);
  document.addEventListener("visibilitychange", comeBack);
  addEventListener("online", comeBack);
  onAnotherPlayer(read);
  onPush(read);
  overhear(({ view }) => view && updateWaiting(view));
}

function read(): void {
  if (!document.hidden && lastPlayer.read().player !== null) void fetchAwaiting();
}

/** A club-mate may offer a first match. Only the home page looks for one begun on another device. */
function mayHaveMatches(): boolean {
  return hasHadMatch() || Boolean(latestOverview.read()?.clubs) || location.pathname === "/";
}

/** Whether a link led here from a page of the site, soon after a reading. A reload asks for news. */
function isCarriedOver(): boolean {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const byLink = arrival?.type === "navigate" && document.referrer.startsWith(location.origin);
  return byLink && Math.abs(Date.now() - (ownWaiting()?.at ?? 0)) < TRUSTED_MS;
}

function onAnotherPlayer(listener: () => void): void {
  let id = lastPlayer.read().player?.id;
  lastPlayer.subscribe(() => {
    const before = id;
    id = lastPlayer.read().player?.id;
    if (id !== before) listener();
  });
}

function show(): void {
  // Whoever has left leaves no list behind.
  if (lastWaiting.read() && !ownWaiting() && !lastPlayer.read().player) lastWaiting.erase();
  const elsewhere = ownWaiting()?.matches.filter((match) => !isOnThisPage(match));
  waitingMatches.update(() => elsewhere?.length ?? 0);
}
