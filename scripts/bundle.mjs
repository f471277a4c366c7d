// Bundles the command, the library and the worker into dist/. Only the root package's dependencies stay outside.
import { build } from "esbuild";
import { fs } from "zx";
import { nodeOptions, productOptions } from "./esbuild-options.mjs";

const shared = { ...productOptions, outdir: "dist", write: false };

const main = await build({
  ...shared,
  entryPoints: {
    cli: "apps/cli/src/main.ts",
    index: "apps/cli/src/library.ts",
    worker: "packages/runners/src/worker.ts",
    "bot-worker": "apps/server/src/bots/worker.ts",
  },
  splitting: true,
  chunkNames: "chunks/[name]-[hash]",
  ...nodeOptions,
});

// Built apart, so that it is one file that imports nothing.
const elixir = await build({
  ...shared,
  platform: "neutral",
  entryPoints: { elixir: "packages/engine/src/clash/elixir/index.ts" },
});

// Renamed into place, chunks first, so that a command which starts meanwhile never meets half a file or a missing one.
const isChunk = (file) => /[\\/]chunks[\\/][^\\/]+$/.test(file.path);
for (const file of [...main.outputFiles, ...elixir.outputFiles].sort((a, b) => isChunk(b) - isChunk(a))) {
  const draft = `${file.path}.${process.pid}.tmp`;
  await fs.outputFile(draft, file.contents, { mode: file.text.startsWith("#!") ? 0o755 : 0o644 });
  await fs.rename(draft, file.path);
}
