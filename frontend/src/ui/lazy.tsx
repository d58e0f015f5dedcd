import type { Attributes, ComponentType, FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { translate } from "../text/catalogue";
import words from "../text/en/common";
import { browserNotice, notify } from "./notices";

/**
 * A deploy can take away a script that an open tab has yet to load. Every game is saved as it
 * goes, so reloading mends that. If a reload has just failed to, the network is at fault.
 */
export function recoverFromMissingScript(): void {
  if (browserNotice.read()) return;
  const justReloaded = Date.now() - (history.state?.reloadedAt ?? 0) < 30_000;
  if (justReloaded || !navigator.onLine) {
    notify(words.loadFailed);
    return;
  }
  history.replaceState({ ...history.state, reloadedAt: Date.now() }, "");
  location.reload();
}

/** A component whose code and words are fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): FunctionComponent<Props> {
  let Loaded: ComponentType<Props> | undefined;
  return function Lazy(props) {
    const [, setReady] = useState(false);
    useEffect(() => {
      load().then(async (component) => {
        if (!(await translate())) return recoverFromMissingScript();
        Loaded = component;
        setReady(true);
      }, recoverFromMissingScript);
    }, []);
    return Loaded ? <Loaded {...(props as Props & Attributes)} /> : null;
  };
}
