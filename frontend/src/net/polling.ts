const HIDDEN_PAUSE_MS = 30_000;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;
const LONGEST_URGENT_RETRY_MS = 2000;

interface Poll {
  /** Asks once, and says whether an answer came. */
  ask(): Promise<boolean>;
  /** Milliseconds from one question to the next in a visible tab, or null to rest. */
  pace(): number | null;
  /** While a clock may be running, neither a hidden tab nor failures slow the questions much. */
  isUrgent?(): boolean;
}

export interface Poller {
  /** Asks at once, without waiting for a question that is still out. */
  askNow(): Promise<void>;
  /** Begins the wait afresh at the present pace, as when news has come by another way. */
  restart(): void;
  stop(): void;
}

/**
 * Asks now, and again at the poll's pace: slower in a hidden tab and after failures, and at once
 * when the tab or the network comes back, even from rest.
 */
export function startPolling({ ask, pace, isUrgent }: Poll): Poller {
  const listening = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let latest = 0;
  let asking = false;
  let failures = 0;

  async function askNow(): Promise<void> {
    if (listening.signal.aborted) return;
    clearTimeout(timer);
    const question = ++latest;
    asking = true;
    const askedAt = performance.now();
    const answered = await ask();
    if (question !== latest) return;
    asking = false;
    failures = answered ? 0 : failures + 1;
    schedule(performance.now() - askedAt);
  }

  function schedule(spent: number): void {
    const wanted = listening.signal.aborted ? null : pace();
    // Only now, since finding the pace may replace a socket, and that restarts the wait.
    clearTimeout(timer);
    if (wanted === null) return;
    const urgent = isUrgent?.();
    const usual = document.hidden && !urgent ? Math.max(wanted, HIDDEN_PAUSE_MS) : wanted;
    const pause = retryPause(failures, urgent ? LONGEST_URGENT_RETRY_MS : LONGEST_RETRY_MS);
    timer = setTimeout(askNow, Math.max(usual - spent, pause));
  }

  function catchUp(): void {
    if (document.hidden) return;
    failures = 0;
    void askNow();
  }

  const { signal } = listening;
  document.addEventListener("visibilitychange", catchUp, { signal });
  addEventListener("online", catchUp, { signal });
  void askNow();

  return {
    askNow,
    restart() {
      if (!asking) schedule(0);
    },
    stop() {
      listening.abort();
      clearTimeout(timer);
      latest++;
    },
  };
}

/** Doubles with each failure. The spread keeps a crowd from coming back all at once. */
export function retryPause(failures: number, longest = LONGEST_RETRY_MS): number {
  if (failures === 0) return 0;
  const pause = Math.min(FIRST_RETRY_MS * 2 ** (failures - 1), longest);
  return pause * (0.75 + Math.random() / 4);
}
