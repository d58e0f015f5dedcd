import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

/** Swaps Vite's helper for lazy imports for one that asks again for a style sheet that failed. */
export function leanPreload(): Plugin {
  return {
    name: "dicehall:lean-preload",
    enforce: "pre",
    load(id) {
      if (id !== "\0vite/preload-helper.js") return null;
      return readFileSync(new URL("./preloadHelper.js", import.meta.url), "utf8");
    },
  };
}
