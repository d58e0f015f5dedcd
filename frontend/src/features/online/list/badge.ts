import { onPlayerChange } from "../../../account/player";
import { hasAccount } from "../../../lib/saves/owner";
import { lastPlayer } from "../../../lib/saves/player";
import { startPolling } from "../../../net/polling";
import { waitingMatches } from "../../../shell/Navigation";
import { matchPath } from "../requests";
import { hasHadMatch } from "../saves/notes";
import { lastWaiting } from "../saves/waiting";
import { fetchAwaiting, listenForMyMatches } from "./myMatches";

/** For this long, one reading serves every page, unless a move is expected. */
const TRUSTED_MS = 60_000;

const atHome = () => location.pathname === "/";
const atMatch = (id = "") => location.pathname.startsWith(matchPath(id));

let following = false;

/**
 * Numbers the matches that want the player's eye, but for the one on this page. It looks when a page
 * opens or comes back into view. Only the home page spends a socket on it, and Friends has its list.
 */
export function keepBadge(): void {
  if (following) return;
  following = true;
  lastWaiting.subscribe(show);
  lastPlayer.subscribe(show);
  show();
  if (location.pathname === "/friends") return;

  let news = false;
  const poller = startPolling({
    async ask() {
      if (document.hidden || !mayHaveMatches() || (!news && isFresh())) return true;
      news = false;
      return !(await fetchAwaiting()).problem;
    },
    pace: () => null,
  });
  onPlayerChange(poller.askNow);
  if (atHome()) {
    listenForMyMatches(poller, () => {
      news = true;
    });
  }
  if (atMatch()) {
    noteOpened();
    addEventListener("pagehide", noteOpened);
  }
}

/** Only the home page looks for a first match, which an account may have begun on another device. */
function mayHaveMatches(): boolean {
  return lastPlayer.read().player !== null && (hasHadMatch() || (atHome() && hasAccount()));
}

/** The last reading, unless it was someone else's. */
function ownReading() {
  const reading = lastWaiting.read();
  return reading?.player === lastPlayer.read().player?.id ? reading : null;
}

function isFresh(): boolean {
  const reading = ownReading();
  if (!reading || reading.expecting || (reading.opened && !atMatch())) return false;
  return Math.abs(Date.now() - reading.at) < TRUSTED_MS;
}

function show(): void {
  // Whoever has left leaves no list behind.
  if (lastWaiting.read() && !ownReading() && !lastPlayer.read().player) lastWaiting.erase();
  waitingMatches.update(() => ownReading()?.ids.filter((id) => !atMatch(id)).length ?? 0);
}

function noteOpened(): void {
  lastWaiting.update(
    (reading) =>
      reading && { ...reading, ids: reading.ids.filter((id) => !atMatch(id)), opened: true },
  );
}
