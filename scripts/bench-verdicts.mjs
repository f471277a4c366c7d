// How often the lab's verdicts and intervals are wrong. docs/statistics.md gives the method.
import { runBundled } from "./run-bundled.mjs";

await runBundled("bench/src/verdicts.ts", "bench/dist/verdicts.js");
