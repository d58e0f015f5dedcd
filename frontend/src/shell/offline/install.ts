import { prerendering } from "../../lib/prerendering";
import { createStore } from "../../lib/store";
import { wantedLanguage } from "../../text/catalogue";
import { registerWorker, WORKER_URL } from "./register";

/** Opens the browser's own installation dialog, while the browser offers one. */
export const installOffer = createStore<(() => void) | null>(null);

export const offlineState = createStore<"preparing" | "ready" | "unsupported">("preparing");

export function isInstalled(): boolean {
  return !prerendering && matchMedia("(display-mode: standalone)").matches;
}

if (!prerendering) {
  addEventListener("beforeinstallprompt", (event) => {
    installOffer.update(() => () => {
      void (event as Event & { prompt(): Promise<unknown> }).prompt().catch(() => {});
      installOffer.update(() => null);
    });
  });
  followWorker().catch(() => offlineState.update(() => "unsupported"));
}

/** A worker takes over once it has every file, but it has only its own language's words. */
async function followWorker(): Promise<void> {
  const workers = navigator.serviceWorker;
  async function look(): Promise<void> {
    const script = (await workers.getRegistration())?.active?.scriptURL;
    const ready = script && (wantedLanguage === "en" || script.endsWith(WORKER_URL));
    if (ready) offlineState.update(() => "ready");
  }
  workers.addEventListener("controllerchange", look);
  await look();
  // A script that cannot be fetched is a TypeError, and may come later. Any other is a refusal.
  await registerWorker().catch((error) => {
    if (!(error instanceof TypeError)) throw error;
  });
}
