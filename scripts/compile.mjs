import { readFileSync } from "node:fs";
import { transformSync } from "esbuild";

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

/** esbuild heads each module of a bundle with its path. */
const MODULE_START = /^(?=\/\/ \S+\.[cm]?[jt]s$)/m;
const HOT_MODULE = /^\/\/ packages\/(engine|lab)\//;

/**
 * V8 folds a top-level `const` into the code that reads it, but not a `var` or a declared function, and esbuild writes
 * only those. This makes constants of both in the hot modules, and throws if one of them is assigned to.
 */
export function keepConstants(bundle) {
  const modules = bundle.split(MODULE_START);
  const firstHot = modules.findIndex((module) => HOT_MODULE.test(module));
  if (firstHot < 0) return bundle;
  // A function stays declared under another name, and its constant goes first, as it may be called from above.
  let aliases = "";
  const rename = (name) => {
    aliases += `const ${name} = ${name}$;\n`;
    return `${name}$`;
  };
  const rewrite = (module) =>
    module.replace(/^var (?=\S+ = )/gm, "const ").replace(/(?<=^function )\w+(?=\()/gm, rename);
  const rewritten = modules.map((module) => (HOT_MODULE.test(module) ? rewrite(module) : module));
  const code = rewritten.toSpliced(firstHot, 0, aliases).join("");
  transformSync(code, { logLevel: "silent", logOverride: { "assign-to-constant": "error" } });
  return code;
}
