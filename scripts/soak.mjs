// The server's soak. CONTRIBUTING.md says what it checks.
import { build } from "esbuild";
import { nodeOptions, productOptions } from "./esbuild-options.mjs";
import { runBundled } from "./run-bundled.mjs";
import { runTasks } from "./turbo.mjs";

runTasks(["bundle"]);
const entryPoints = { probe: "bench/src/load/probe.ts", server: "bench/src/soak/server.ts" };
await build({ ...productOptions, ...nodeOptions, entryPoints, outdir: "bench/dist/soak" });
await runBundled("bench/src/soak/main.ts", "bench/dist/soak/main.js", nodeOptions);
