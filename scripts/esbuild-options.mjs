import { readFileSync } from "node:fs";

const { dependencies } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));

/** How the product is compiled. The benchmarks share it, so that they time the code that users run. */
export const productOptions = {
  bundle: true,
  format: "esm",
  platform: "node",
  target: "node20",
  loader: { ".csv": "text" },
  logLevel: "warning",
};

/** What a bundle that holds the server or the runners needs besides. */
export const nodeOptions = {
  // type-graphql imports class-validator only when asked to validate, which it never is.
  external: [...Object.keys(dependencies), "class-validator"],
  // Bundled CommonJS packages call require for Node's own modules.
  banner: {
    js: 'import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);',
  },
};
