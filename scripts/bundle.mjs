// Bundles the command, the library and the worker into dist/. Only the root package's dependencies stay outside.
import { createHash } from "node:crypto";
import { build } from "esbuild";
import { fs } from "zx";
import { keepConstants, nodeOptions, productOptions } from "./compile.mjs";

const shared = { ...productOptions, outdir: "dist", write: false };

// All that a worker runs to play and tally a match. Minified, it holds no comment and no path.
const playing = await build({
  ...shared,
  ...nodeOptions,
  entryPoints: ["packages/runners/src/worker.ts", "packages/runners/src/queue/protocol.ts"],
  minify: true,
  legalComments: "none",
});
const fingerprint = createHash("sha256");
for (const { contents } of playing.outputFiles) fingerprint.update(contents);

const main = await build({
  ...shared,
  entryPoints: {
    cli: "apps/cli/src/main.ts",
    index: "packages/library/src/index.ts",
    "watchdog-worker": "packages/runners/src/watchdog-worker.ts",
    "table-worker": "packages/runners/src/table-worker.ts",
    "study-worker": "packages/runners/src/study-worker.ts",
    "bot-worker": "apps/server/src/bots/worker.ts",
    "store-worker": "apps/server/src/store/worker.ts",
    "reader-worker": "apps/server/src/reader/worker.ts",
  },
  define: { BUILT_FINGERPRINT: JSON.stringify(fingerprint.digest("hex").slice(0, 32)) },
  splitting: true,
  chunkNames: "chunks/[name]-[hash]",
  ...nodeOptions,
});

// Built apart, as V8 reads a name from another chunk more slowly than one of the same file.
// It reads no sheets, but esbuild would wrap every module that their lazy imports reach, and its constants with it.
const worker = await build({
  ...shared,
  ...nodeOptions,
  entryPoints: { worker: "packages/runners/src/worker.ts" },
  plugins: [
    {
      name: "no-lazy-imports",
      setup: ({ onResolve }) =>
        onResolve({ filter: /^\./ }, ({ kind }) => (kind === "dynamic-import" ? { external: true } : undefined)),
    },
  ],
});
if (/__esm\(|import\("\./.test(worker.outputFiles[0].text)) throw new Error("The worker must load no module lazily.");

// Built apart, so that each is one file that imports nothing.
const standalone = await build({
  ...shared,
  platform: "neutral",
  entryPoints: { elixir: "packages/engine/src/clash/elixir/index.ts", client: "packages/library/src/client.ts" },
});

// Renamed into place, chunks first, so that a command which starts meanwhile never meets half a file or a missing one.
const isChunk = (file) => /[\\/]chunks[\\/][^\\/]+$/.test(file.path);
for (const file of [main, worker, standalone]
  .flatMap(({ outputFiles }) => outputFiles)
  .sort((a, b) => isChunk(b) - isChunk(a))) {
  const draft = `${file.path}.${process.pid}.tmp`;
  await fs.outputFile(draft, keepConstants(file.text), { mode: file.text.startsWith("#!") ? 0o755 : 0o644 });
  await fs.rename(draft, file.path);
}

// An earlier build's chunks stay for a while, as a command that is still running may yet import one.
const GRACE_MS = 10 * 60 * 1000;
for (const name of await fs.readdir("dist/chunks")) {
  const found = await fs.stat(`dist/chunks/${name}`).catch(() => null);
  if (found !== null && found.mtimeMs < Date.now() - GRACE_MS) await fs.remove(`dist/chunks/${name}`);
}
