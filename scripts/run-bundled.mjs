import { spawnSync } from "node:child_process";
import { build } from "esbuild";
import { productOptions } from "./esbuild-options.mjs";

/** Bundles a tool as the product is bundled, and runs it with the arguments that follow a zx script's name. */
export async function runBundled(entry, outfile, options = {}) {
  await build({ ...productOptions, entryPoints: [entry], outfile, ...options });
  // A process of its own keeps zx and esbuild out of the heap that is measured.
  process.exitCode = spawnSync(process.execPath, [outfile, ...process.argv.slice(3)], { stdio: "inherit" }).status ?? 1;
}
