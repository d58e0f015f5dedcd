import { defineConfig } from "vite";
import { sharedChunks, worthPreloading } from "./build/chunks.ts";
import { compileHints } from "./build/compileHints.ts";
import { compress } from "./build/compress.ts";
import { chunkFileName, offline } from "./build/offline.ts";
import { pages } from "./build/pages.ts";
import { leanPreload } from "./build/preload.ts";
import { puzzles } from "./build/puzzles.ts";
import { translations } from "./build/translations.ts";
import { weights } from "./build/weights.ts";

export default defineConfig({
  plugins: [
    pages(),
    puzzles(),
    weights(),
    translations(),
    leanPreload(),
    compileHints(),
    compress(),
    offline(),
  ],
  logLevel: "warn",
  worker: { format: "es" },
  build: {
    outDir: "../shared/dicehall/client",
    // The oldest browsers supported. `shell/earlyLanguageAndTheme.ts` tells older ones.
    target: ["chrome117", "firefox121", "safari16.4"],
    emptyOutDir: true,
    modulePreload: { polyfill: false, resolveDependencies: worthPreloading },
    reportCompressedSize: false,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: {
        entryFileNames: "assets/[name]-[hash].js",
        chunkFileNames: chunkFileName,
        codeSplitting: sharedChunks,
      },
    },
  },
});
