// Bundles the benchmarks as the product is bundled, so that they time the code that users run, then runs them.
import { build } from "esbuild";
import { fs } from "zx";
import { productOptions } from "./esbuild-options.mjs";
import { keepConstants } from "./keep-constants.mjs";
import { runBundled } from "./run-bundled.mjs";
import { runTasks } from "./turbo.mjs";

if (process.argv.includes("--targets")) runTasks(["bundle"]);
const { outputFiles } = await build({
  ...productOptions,
  entryPoints: ["probe", "peer/rate", "targets/report-cpu"].map((name) => `bench/src/${name}.ts`),
  outdir: "bench/dist",
  write: false,
  // Otherwise boardgame.io checks after every move that the state can be serialised, which is unfair to it.
  define: { "process.env.NODE_ENV": '"production"' },
});
for (const { path, text } of outputFiles) await fs.outputFile(path, keepConstants(text));
await runBundled("bench/src/main.ts", "bench/dist/main.js");
