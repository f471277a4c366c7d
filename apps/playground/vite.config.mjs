import { defineConfig } from "vite";

export default defineConfig({
  base: "/playground/",
  logLevel: "warn",
  build: {
    outDir: "../../dist/playground",
    emptyOutDir: true,
    reportCompressedSize: false,
    // Monaco's core is one chunk of this order, and loads after the page is drawn.
    chunkSizeWarningLimit: 4000,
    // React libraries carry "use client", which means nothing without server rendering.
    rolldownOptions: { onLog: (level, log, report) => log.code === "MODULE_LEVEL_DIRECTIVE" || report(level, log) },
  },
});
