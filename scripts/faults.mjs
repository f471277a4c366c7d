// The server's seeded fault run. CONTRIBUTING.md says what it checks.
import { nodeOptions } from "./esbuild-options.mjs";
import { runBundled } from "./run-bundled.mjs";

await runBundled("packages/testing/src/faults/main.ts", "apps/server/dist/faults.js", nodeOptions);
