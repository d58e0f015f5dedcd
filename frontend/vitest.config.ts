import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{src,build}/**/*.test.{ts,tsx}"],
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: "100%",
    setupFiles: ["vitest.setup.ts"],
    tags: [{ name: "slow", description: "Starts processes or sweeps, so `make check` leaves it." }],
    testTimeout: 60_000,
  },
});
