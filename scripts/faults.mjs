// The server's seeded fault run. docs/server.md says what it checks.
import { runBundled } from "./run-bundled.mjs";

await runBundled("apps/server/src/testing/faults/main.ts", "apps/server/dist/faults.js", {
  external: ["esbuild", "libsql", "tinypool"],
});
