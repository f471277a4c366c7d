import { transformSync } from "esbuild";

/** esbuild heads each module of a bundle with its path. */
const MODULE_START = /^(?=\/\/ \S+\.[cm]?[jt]s$)/m;
const HOT_MODULE = /^\/\/ packages\/(engine|lab)\//;

/**
 * esbuild writes every top-level `const` and class as a `var`, which V8 will not fold into the code that reads it.
 * This turns them back in the hot modules, and throws if one of them is assigned to.
 */
export function keepConstants(bundle) {
  const modules = bundle.split(MODULE_START);
  if (!modules.some((module) => HOT_MODULE.test(module))) return bundle;
  const code = modules
    .map((module) => (HOT_MODULE.test(module) ? module.replace(/^var (?=\S+ = )/gm, "const ") : module))
    .join("");
  transformSync(code, { logLevel: "silent", logOverride: { "assign-to-constant": "error" } });
  return code;
}
