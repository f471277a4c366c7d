// Bundles the benchmarks as the product is bundled, so that they time the code that users run, then runs them.
import { spawnSync } from "node:child_process";
import { build } from "esbuild";
import { productOptions } from "./esbuild-options.mjs";

const outfile = "bench/dist/main.js";

await build({
  ...productOptions,
  entryPoints: ["bench/src/main.ts"],
  outfile,
  // Otherwise boardgame.io checks after every move that the state can be serialised, which is unfair to it.
  define: { ...productOptions.define, "process.env.NODE_ENV": '"production"' },
});

// A process of its own keeps zx and esbuild out of the heap that is measured.
process.exitCode = spawnSync(process.execPath, [outfile, ...process.argv.slice(3)], { stdio: "inherit" }).status ?? 1;
