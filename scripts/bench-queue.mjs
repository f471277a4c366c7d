// What a chunk costs Redis and the run that ordered it. docs/performance.md gives the method.
import { nodeOptions } from "./esbuild-options.mjs";
import { runBundled } from "./run-bundled.mjs";

await runBundled("bench/src/queue/main.ts", "bench/dist/queue.js", nodeOptions);
