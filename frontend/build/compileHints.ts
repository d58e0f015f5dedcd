import type { Plugin } from "vite";

/**
 * Most functions of the hall and of the two games run as the page starts. Told so, Chromium
 * compiles them on another thread while they download, and not one by one during the first render.
 */
export function compileHints(): Plugin {
  return {
    name: "dicehall:compile-hints",
    generateBundle: {
      // The hint counts only on the first line, where Vite puts code of its own after any banner.
      order: "post",
      handler(_, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type !== "chunk" || !/^(hall|index|knucklebones)$/.test(file.name)) continue;
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
        }
      },
    },
  };
}
