// Which source may import what. A test holds every source file to it.
import { builtinModules } from "node:module";
import { posix } from "node:path";

/** The workspace packages that each may use. One that is not listed may use none. */
const MAY_USE = {
  "packages/host": "engine",
  "packages/sheets": "engine",
  "packages/lab": "engine sheets",
  "packages/library": "engine sheets lab runners",
  "packages/report": "engine lab",
  "packages/runners": "engine lab",
  "apps/android": "engine",
  "apps/server": "engine host sheets lab runners",
  "apps/web": "engine host sheets lab report runners",
  "apps/cli": "engine host sheets lab report runners server",
};

const RUNS_IN_BROWSER = /^(packages\/(engine|host|sheets|lab|report)|apps\/(web|playground))\//;

/** Each folder on the left must not import from those on the right. */
const WALLS = [
  [/^packages\/engine\/src\/(core|conformance)\//, /^packages\/engine\/src\/(clash|duel|fish|games\.ts)/],
  [/^packages\/engine\/src\/clash\//, /^packages\/engine\/src\/(duel|fish|games\.ts)/],
  [/^packages\/engine\/src\/duel\//, /^packages\/engine\/src\/(clash|fish|games\.ts)/],
  [/^packages\/engine\/src\/fish\//, /^packages\/engine\/src\/(clash|duel|games\.ts)/],
  [/^apps\/server\/src\/store\//, /^apps\/server\/src\/(rooms|streams|schema|transport)\//],
  [/^apps\/server\/src\/(rooms|streams|bots|jobs)\//, /^apps\/server\/src\/(schema|transport)\//],
];

const packageOf = (path) => path.split("/").slice(0, 2).join("/");

/** Why the file may not import that, or null. `file` is from the root, with forward slashes. */
export function importProblem(file, specifier) {
  if (specifier.startsWith(".")) {
    const target = posix.join(posix.dirname(file), specifier);
    // The release's number has one home.
    if (target === "package.json") return null;
    if (packageOf(target) !== packageOf(file)) return "another package is imported by its name";
    return WALLS.some(([from, to]) => from.test(file) && to.test(target)) ? "that points the wrong way" : null;
  }
  if (specifier.startsWith("node:") || builtinModules.includes(specifier)) {
    return RUNS_IN_BROWSER.test(file) ? "this code must run in a browser" : null;
  }
  const used = /^@deckwright\/([^/]+)/.exec(specifier)?.[1];
  const allowed = (MAY_USE[packageOf(file)] ?? "").split(" ");
  return used === undefined || allowed.includes(used) ? null : "that points the wrong way";
}
