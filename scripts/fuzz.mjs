// Fuzzes the parsers, and plays matches on random card sets with invariants checked.
import { runBundled } from "./run-bundled.mjs";

await runBundled("packages/fuzz/src/main.ts", "packages/fuzz/dist/fuzz.js");
