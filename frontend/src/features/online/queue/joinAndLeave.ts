import { createStore, type ReadonlyStore } from "../../../lib/store";
import { api } from "../../../net/api";
import { startPolling } from "../../../net/polling";
import { isTransient, type Problem } from "../../../net/problems";
import { isConnected, listen } from "../../../net/socket";

/** A place lapses after 15 seconds. Without a socket, asking is also how a pairing is learnt. */
const REPEAT_MS = { listening: 5000, polling: 2000 };
/** A glance at another tab keeps the place. Someone away for longer would miss their first drop. */
const AWAY_MS = 10_000;

export interface QueuePlace {
  /** The match that the player has been paired into. */
  match: string | null;
  /** Why the latest request failed, if it did. Unless it is passing, the wait has stopped. */
  problem: Problem | null;
}

export interface Wait {
  place: ReadonlyStore<QueuePlace>;
  /** Stops waiting: from now on it asks for the computer, unless a person is there first. */
  askForComputer(): void;
  /** Gives up the place for good, and says whether that came before a pairing. */
  leave(): Promise<boolean>;
  stop(): void;
}

/** Keeps a place in the queue for as long as the page is open and in view. */
export function joinQueue(computer = false): Wait {
  const place = createStore<QueuePlace>({ match: null, problem: null });
  const watching = new AbortController();
  const { signal } = watching;
  let entering: Promise<unknown> = Promise.resolve();
  let queued = false;
  let awayTimer: ReturnType<typeof setTimeout> | undefined;

  function pair(match: string): void {
    stop();
    queued = false;
    place.update(() => ({ match, problem: null }));
  }

  async function enter(): Promise<boolean> {
    if (document.hidden && !queued) return true;
    queued = true;
    const request = api("POST /queue", { body: computer ? { computer } : {}, retry: false });
    entering = Promise.all([entering, request]);
    const { data, problem = null } = await request;
    if (data?.match) pair(data.match);
    else if (!signal.aborted) place.update(() => ({ match: null, problem }));
    if (problem && !isTransient(problem)) stop();
    return !problem;
  }

  /** Waits for any request to enter, which would otherwise take the place again. */
  async function withdraw(): Promise<void> {
    if (!queued) return;
    queued = false;
    await entering;
    const { data } = await api("DELETE /queue", { retry: true });
    if (data?.match) pair(data.match);
  }

  /** A rematch that was taken up meanwhile frees no place, and a stranger would be stood up. */
  async function leaveFor(rematch: string): Promise<void> {
    if (await leave()) pair(rematch);
  }

  async function leave(): Promise<boolean> {
    stop();
    await withdraw();
    return place.read().match === null;
  }

  function withdrawOnClosing(): void {
    if (queued) fetch("/api/v1/queue", { method: "DELETE", keepalive: true }).catch(() => {});
    queued = false;
  }

  function noteAbsence(): void {
    clearTimeout(awayTimer);
    if (document.hidden) awayTimer = setTimeout(withdraw, AWAY_MS);
  }

  const poller = startPolling({
    ask: enter,
    pace: () => REPEAT_MS[isConnected() ? "listening" : "polling"],
    // A pairing that the page has not heard of starts a clock.
    isUrgent: () => queued,
  });
  const stopListening = listen({
    onNotice({ view }) {
      if (!view?.rated || view.status !== "playing" || view.you === null) return;
      if (view.reserved) void leaveFor(view.id);
      else pair(view.id);
    },
    onOpen: poller.askNow,
    onClose: poller.restart,
  });
  document.addEventListener("visibilitychange", noteAbsence, { signal });
  addEventListener("pagehide", withdrawOnClosing, { signal });

  function stop(): void {
    watching.abort();
    clearTimeout(awayTimer);
    poller.stop();
    stopListening();
  }

  function askForComputer(): void {
    computer = true;
    void poller.askNow();
  }

  return { place, askForComputer, leave, stop };
}
