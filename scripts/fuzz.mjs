// Fuzzes the parsers, and plays matches on random card sets with invariants checked.
import { runBundled } from "./run-bundled.mjs";

await runBundled("packages/testing/src/fuzz/main.ts", "packages/testing/dist/fuzz.js");
