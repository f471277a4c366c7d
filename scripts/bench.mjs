// Bundles the benchmarks as the product is bundled, so that they time the code that users run, then runs them.
import { spawnSync } from "node:child_process";
import { build } from "esbuild";

const outfile = "bench/dist/main.js";

await build({
  entryPoints: ["bench/src/main.ts"],
  outfile,
  bundle: true,
  format: "esm",
  platform: "node",
  target: "node20",
  loader: { ".csv": "text" },
  logLevel: "warning",
});

// A process of its own keeps zx and esbuild out of the heap that is measured.
process.exitCode = spawnSync(process.execPath, [outfile, ...process.argv.slice(3)], { stdio: "inherit" }).status ?? 1;
