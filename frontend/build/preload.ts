import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

/** Swaps Vite's helper for lazy imports, which serves many kinds of site, for one a fifth its size. */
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
