import { wantedLanguage } from "../../text/catalogue";

/** Leaves the connection to the page, its worker and its first move. */
const HEAD_START_MS = 2000;

export const WORKER_URL = `/sw.js?language=${wantedLanguage}`;

/** Rejects on plain HTTP, which has no service workers, and in a window that refuses them. */
export async function registerWorker(): Promise<void> {
  const { active, installing } = await navigator.serviceWorker.register(WORKER_URL);
  // The worker hears of each visit and its time, to fetch what the coming days need.
  (active ?? installing)?.postMessage(Date.now());
}

/** Has the service worker fetch every page, in the player's language, for use with no network. */
export function prepareForOffline(): void {
  const prepare = () => registerWorker().catch(() => {});
  setTimeout(prepare, HEAD_START_MS);
  addEventListener("online", prepare);
}
