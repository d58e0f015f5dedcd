// Offline play. The worker answers with the build's own files and stores nothing else, so the API's
// answers never pass through it.
import { PrecacheController } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import type { OfflineFile } from "../../../../build/offline";
import { isNear } from "../periods";

declare const self: ServiceWorkerGlobalScope;
declare const OFFLINE_FILES: OfflineFile[];

const precache = new PrecacheController();

/** Keeps every page, with one language's words, and serves them from the cache. */
export function serveOffline(language: string): void {
  precache.addToCacheList(
    OFFLINE_FILES.filter((file) => !file.period && (!file.language || file.language === language)),
  );

  // A complete new version takes over at once, and serves the next page that is opened. Open tabs
  // play on undisturbed, because their own files stay in the cache until the last of them closes.
  self.addEventListener("install", (event) => {
    event.waitUntil(precache.install(event).then(() => self.skipWaiting()));
  });
  self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
  self.addEventListener("message", (event) => event.waitUntil(stockUp(event.data)));

  registerRoute(
    ({ url, sameOrigin }) => sameOrigin && precache.getCacheKeyForURL(fileFor(url)),
    (options) => {
      const event = options.event as FetchEvent;
      if (event.request.mode === "navigate") event.waitUntil(dropOldVersions(event));
      return precache.createHandlerBoundToURL(fileFor(options.url))(options);
    },
  );

  registerRoute(
    ({ url, sameOrigin }) => sameOrigin && url.pathname.startsWith("/assets/"),
    async ({ request }) => (await caches.match(request.url)) ?? fetch(request),
  );
}

/** As on the server, every invitation of a kind is the same page, and a last slash is ignored. */
function fileFor({ pathname }: URL): string {
  return /^\/[mcp]\//.test(pathname) ? pathname.slice(0, 2) : pathname.replace(/\/+$/, "") || "/";
}

/** Keeps the files that the days around `now` need, in a cache of their own, and no others. */
async function stockUp(now: number): Promise<void> {
  const wanted = OFFLINE_FILES.filter(({ period }) => period && isNear(period, now)).map(
    ({ url }) => url,
  );
  const cache = await caches.open("dicehall-days");
  const held = (await cache.keys()).map(({ url }) => new URL(url).pathname);
  try {
    await Promise.all(wanted.filter((url) => !held.includes(url)).map((url) => cache.add(url)));
  } catch {
    return; // With no network, what is held stays until the next visit.
  }
  await Promise.all(held.filter((url) => !wanted.includes(url)).map((url) => cache.delete(url)));
}

async function dropOldVersions(opening: FetchEvent): Promise<void> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const alone = tabs.every((tab) => tab.id === opening.resultingClientId);
  const { installing, waiting } = self.registration; // A newer version fills the same cache.
  if (alone && !installing && !waiting) await precache.activate(opening);
}
