// The server's load test. docs/performance.md gives its method.
import { build } from "esbuild";
import { nodeOptions, productOptions } from "./esbuild-options.mjs";
import { runBundled } from "./run-bundled.mjs";
import { runTasks } from "./turbo.mjs";

runTasks(["bundle"]);
const options = {
  ...nodeOptions,
  // graphql-js is slower outside production, which would flatter the server.
  define: { "process.env.NODE_ENV": '"production"' },
};
const entryPoints = ["bench/src/load/probe.ts", "bench/src/load/raw-server.ts"];
await build({ ...productOptions, ...options, entryPoints, outdir: "bench/dist/load" });
await runBundled("bench/src/load/main.ts", "bench/dist/load/main.js", options);
