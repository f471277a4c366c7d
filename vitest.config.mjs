import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,apps,bench,examples,scripts}/**/*.test.ts"],
    // Only a guard against hangs: no test depends on how fast the machine is.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // No test changes module state, and loading the engine once per process saves most of the start-up.
    isolate: false,
  },
});
