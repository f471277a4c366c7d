import { createHash } from "node:crypto";
import { realpath, stat } from "node:fs/promises";
import { isBuiltin } from "node:module";
import { dirname, relative, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { messageOf } from "@deckwright/engine";
import type { BuildFailure, BuildOptions, Message, Plugin, PluginBuild } from "esbuild";
import { cannotLoad, HOST_NAMES, importOwn, type ModuleKind, OWN_PACKAGES, type UserModule } from "./user-module.ts";

const MAX_MODULE_MB = 16;
const MAX_ERRORS_SHOWN = 5;
const ENTRY = "deckwright:entry";

/** Naming each export lets the bundler find a mistyped import. */
async function standIn(specifier: string): Promise<string> {
  const loaded = `__host.load(${JSON.stringify(specifier)})`;
  if (isBuiltin(specifier)) return `module.exports = ${loaded};`;
  return `export const { ${Object.keys(await importOwn(specifier)).join(", ")} } = ${loaded};`;
}

/** Leaves `deckwright` and Node's modules to the host: through stand-ins if `linked`, or else as bare imports. */
function hostPlugin(file: string, linked: boolean): Plugin {
  return {
    name: "host",
    setup(build: PluginBuild): void {
      build.onResolve({ filter: /^[^./]/ }, ({ path }) => {
        if (path === ENTRY) return { path: file };
        if (!isBuiltin(path) && !Object.hasOwn(OWN_PACKAGES, path)) return undefined;
        return linked ? { path, namespace: "host" } : { path, external: true };
      });
      build.onLoad({ filter: /./, namespace: "host" }, async ({ path }) => ({ contents: await standIn(path) }));
    },
  };
}

function optionsFor(file: string, linked: boolean): BuildOptions & { write: false } {
  return {
    stdin: { contents: `import * as exported from "${ENTRY}"; __host.exported = exported;` },
    absWorkingDir: dirname(file),
    plugins: [hostPlugin(file, linked)],
    bundle: true,
    write: false,
    format: "esm",
    platform: "node",
    target: "node20",
    // A tsconfig.json nearby would make the code depend on where the file lies.
    tsconfigRaw: { compilerOptions: { useDefineForClassFields: false } },
    define: {
      "import.meta.url": "__host.url",
      "import.meta.filename": "__filename",
      "import.meta.dirname": "__dirname",
      "globalThis.process": "process",
      "global.process": "process",
    },
    legalComments: "none",
    logLevel: "silent",
  };
}

function describe({ text, location }: Message, file: string): string {
  const message = text.replace(/"host:/, '"');
  if (location === null) return message;
  const where = relative(".", resolve(dirname(file), location.file));
  return `${where}:${location.line}:${location.column + 1}: ${message}`;
}

function causeOf(error: unknown, file: string): string {
  const { errors, code } = error as Partial<BuildFailure & NodeJS.ErrnoException>;
  if (code === "ENOENT" || code === "ENOTDIR") return "there is no such file. Check the path.";
  if (errors === undefined) return messageOf(error);
  const shown = errors.slice(0, MAX_ERRORS_SHOWN).map((each) => describe(each, file));
  return ["it does not compile.", ...shown].join("\n  ");
}

async function compile(file: string): Promise<Pick<UserModule, "code" | "hash" | "sources">> {
  // Loaded late, as only users' modules need it.
  const { build } = await import("esbuild");
  // With no import or export left, the code is the body of a function, which may use `await` at its top level.
  const runnable = await build({
    ...optionsFor(file, true),
    banner: { js: `"use strict"; (({ ${HOST_NAMES.join(", ")} }) => (async () => {` },
    footer: { js: "return __host.exported; })())" },
    metafile: true,
    sourcemap: "inline",
    sourcesContent: false,
    sourceRoot: `${pathToFileURL(dirname(file)).href}/`,
  });
  const [{ text, contents }] = runnable.outputFiles;
  if (contents.length > MAX_MODULE_MB * 2 ** 20) {
    throw new Error(`with its imports it is larger than the limit of ${MAX_MODULE_MB} MB.`);
  }
  // Readable code holds files' names in its comments and identifiers. Minified code holds none.
  const anonymous = await build({ ...optionsFor(file, false), minify: true });
  const hash = createHash("sha256").update(anonymous.outputFiles[0].contents).digest("hex");
  const sources = Object.keys(runnable.metafile.inputs)
    .filter((name) => !/^(host:|<stdin>$)/.test(name))
    .map((name) => resolve(dirname(file), name));
  return { sources, code: `${text}//# sourceURL=deckwright-module-${hash.slice(0, 8)}.js\n`, hash };
}

/** Reads a TypeScript or JavaScript file and all that it imports, and runs none of it. Throws an InputError. */
export async function bundleModule(kind: ModuleKind, path: string): Promise<UserModule> {
  let file = path;
  try {
    file = await realpath(path);
    if (!(await stat(file)).isFile()) throw new Error("it is not a file. Name a .ts or .js file.");
    if (!/\.[cm]?[jt]sx?$/.test(file)) throw new Error("a module must be a .ts, .js, .mts, .mjs, .cts or .cjs file.");
    return { kind, path, file, ...(await compile(file)) };
  } catch (error) {
    throw cannotLoad({ kind, path }, causeOf(error, file));
  }
}
