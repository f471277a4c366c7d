import { defineConfig } from "vite";
import { installable } from "./installable.mjs";

export default defineConfig({
  logLevel: "warn",
  plugins: [installable()],
  worker: { format: "es" },
  // With `pnpm serve` beside it, the development server can play online too.
  server: {
    proxy: { "/graphql": { target: "http://127.0.0.1:4000", ws: true }, "/privacy.html": "http://127.0.0.1:4000" },
  },
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    reportCompressedSize: false,
    // React libraries carry "use client", which means nothing without server rendering.
    rolldownOptions: { onLog: (level, log, report) => log.code === "MODULE_LEVEL_DIRECTIVE" || report(level, log) },
  },
});
