// What a user's module finds around it when it runs.
import { Console } from "node:console";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { bundledFile } from "../bundled.ts";

type Exports = Readonly<Record<string, unknown>>;

export const OWN_PACKAGES: Readonly<Record<string, string>> = {
  deckwright: "index.js",
  "deckwright/elixir": "elixir.js",
};

/** The names that a module's code takes from its host. */
export const HOST_NAMES = ["__host", "require", "process", "console", "__filename", "__dirname"] as const;

export function importOwn(specifier: string): Promise<Exports> {
  return import(bundledFile(OWN_PACKAGES[specifier]).href);
}

/** Thrown like any other fault, it is reported with its match, where a real exit would lose the run in silence. */
export function refuseExit(status?: unknown): never {
  throw new Error(`process.exit(${status ?? ""}) was called. A game or bot must return, or throw an error.`);
}

export async function hostFor(file: string): Promise<Record<(typeof HOST_NAMES)[number], unknown>> {
  const guarded = new Proxy(process, { get: (real, key) => (key === "exit" ? refuseExit : Reflect.get(real, key)) });
  const provided = new Map<string, unknown>([
    ["process", guarded],
    ["node:process", guarded],
  ]);
  for (const specifier of Object.keys(OWN_PACKAGES)) provided.set(specifier, await importOwn(specifier));
  const nodeRequire = createRequire(file);
  const load = (specifier: string): unknown => provided.get(specifier) ?? nodeRequire(specifier);
  return {
    __host: { load, url: pathToFileURL(file).href },
    require: load,
    process: guarded,
    // Standard output holds only results.
    console: new Console(process.stderr),
    __filename: file,
    __dirname: dirname(file),
  };
}
