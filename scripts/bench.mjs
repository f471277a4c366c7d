// Bundles the benchmarks as the product is bundled, so that they time the code that users run, then runs them.
import { runBundled } from "./run-bundled.mjs";

await runBundled("bench/src/main.ts", "bench/dist/main.js", {
  // Otherwise boardgame.io checks after every move that the state can be serialised, which is unfair to it.
  define: { "process.env.NODE_ENV": '"production"' },
});
