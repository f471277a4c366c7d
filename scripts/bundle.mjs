// Bundles the command, the library and the worker into dist/. Only the root package's dependencies stay outside.
import { build } from "esbuild";
import { fs } from "zx";

const { dependencies } = await fs.readJson("package.json");

const shared = {
  bundle: true,
  format: "esm",
  platform: "node",
  target: "node20",
  outdir: "dist",
  loader: { ".csv": "text" },
  logLevel: "warning",
};

await build({
  ...shared,
  entryPoints: {
    cli: "apps/cli/src/main.ts",
    index: "apps/cli/src/library.ts",
    worker: "packages/runners/src/worker.ts",
  },
  splitting: true,
  chunkNames: "chunks/[name]-[hash]",
  external: Object.keys(dependencies),
  // Bundled CommonJS packages call require for Node's own modules.
  banner: {
    js: 'import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);',
  },
});

// Built apart, so that it is one file that imports nothing.
await build({ ...shared, platform: "neutral", entryPoints: { elixir: "packages/engine/src/clash/elixir/index.ts" } });

await fs.chmod("dist/cli.js", 0o755);
