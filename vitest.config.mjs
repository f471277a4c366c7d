import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const TESTING = fileURLToPath(new URL("packages/testing/src/", import.meta.url));

// Vitest reads every import through a getter, which more than halves the engine's speed. Once a module has run, its
// exports cannot change, so they become plain values. Reading through a child object makes V8 lay them out for speed.
const SETTLE_EXPORTS = `
if (typeof __vite_ssr_exports__ === "object") {
  for (const [key, { get }] of Object.entries(Object.getOwnPropertyDescriptors(__vite_ssr_exports__))) {
    const value = get?.();
    if (value !== undefined) Object.defineProperty(__vite_ssr_exports__, key, { value, writable: true });
  }
  Object.create(__vite_ssr_exports__).absent;
}`;

const plainExports = {
  name: "plain-exports",
  enforce: "post",
  transform(code, id) {
    const settles = /\/(packages|bench)\/.*(?<!\.test)\.ts$/.test(id) && !/\bexport (let|var)\b/.test(code);
    return settles ? { code: `${code}\n${SETTLE_EXPORTS}`, map: null } : null;
  },
};

export default defineConfig({
  plugins: [plainExports],
  resolve: {
    alias: [
      // Vite would pick the ES build of graphql, and Node the CommonJS one: two copies refuse each other's types.
      { find: /^graphql$/, replacement: "graphql/index.js" },
      // It depends on the packages whose tests use it, so they cannot list it without making a cycle.
      { find: /^@deckwright\/testing\/(.*)/, replacement: `${TESTING}$1.ts` },
    ],
  },
  test: {
    include: ["{packages,apps,bench,examples,scripts}/**/*.test.ts"],
    // Only a guard against hangs: no test depends on how fast the machine is.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // No test changes module state, and loading the engine once per process saves most of the start-up.
    isolate: false,
    // By default a core is left idle, which on a machine with two is half of them.
    maxWorkers: Math.min(availableParallelism(), 4),
    // The bundle is plain JavaScript, which Node loads faster by itself.
    server: { deps: { external: [/\/dist\/.*\.js$/] } },
  },
});
