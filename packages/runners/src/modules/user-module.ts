// A user's module: its bundled code, the globals that it is given, and running it.
import { Console } from "node:console";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { InputError, memo, messageOf } from "@deckwright/engine";
import { bundledFile } from "../thread-pool.ts";
import { callSeconds, loading, Stall } from "./calls.ts";

export type ModuleKind = "game" | "bot";

/** A user's file with all that it imports. Plain data, so it can cross to a thread. */
export interface UserModule {
  readonly kind: ModuleKind;
  /** As the user gave it, for messages. */
  readonly path: string;
  /** The absolute path. */
  readonly file: string;
  /** The absolute paths of the file and of all that it imports. */
  readonly sources: readonly string[];
  /** SHA-256 of the code, in hex. The same wherever the files lie and whatever they are called. */
  readonly hash: string;
  readonly code: string;
}

/** No game or bot has a name like this. */
export function isModulePath(word: string): boolean {
  return /[/\\]|\.[cm]?[jt]sx?$/.test(word);
}

export function cannotLoad({ kind, path }: Pick<UserModule, "kind" | "path">, cause: string): InputError {
  return new InputError(`Cannot load the ${kind} "${path}": ${cause}`);
}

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

/** Replaces process.exit. The error is reported with its match, whereas a real exit would lose the run silently. */
export function refuseExit(status?: unknown): never {
  throw new Error(`process.exit(${status ?? ""}) was called. A game or bot must return, or throw an error.`);
}

async function hostFor(file: string): Promise<Record<(typeof HOST_NAMES)[number], unknown>> {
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

const MAX_WAIT_SECONDS = 30;

async function run(module: UserModule): Promise<Exports> {
  const { code, file } = module;
  // biome-ignore lint/security/noGlobalEval: this is the user's own code, and Node maps stacks for eval but not for vm.
  const body = globalThis.eval(code) as (host: unknown) => Promise<Exports>;
  const host = await hostFor(file);
  let timer: NodeJS.Timeout | undefined;
  const tooLong = new Promise<never>((_, reject) => {
    const error = new Error(`A top-level await was still waiting after ${MAX_WAIT_SECONDS} s.`);
    timer = setTimeout(reject, MAX_WAIT_SECONDS * 1000, error);
  });
  return Promise.race([loading(module, () => body(host)), tooLong]).finally(() => clearTimeout(timer));
}

/** Where in the module's own folder an error was thrown, if stacks are mapped. */
function placeOf(error: unknown): string {
  const place = /^\s+at .*?([^/\\( ]+\.[cm]?[jt]sx?:\d+):\d+\)?$/m.exec(String((error as Error | null)?.stack));
  return place === null || /^(deckwright-module|chunk)-/.test(place[1]) ? "" : ` (${place[1]})`;
}

/** Runs a module, once, and gives the game or bot that it seems to offer, unchecked. Throws an InputError. */
export const evaluate = memo(async (module: UserModule): Promise<unknown> => {
  // A mistyped limit is no fault of the module.
  callSeconds();
  const exported = await run(module).catch((error: unknown) => {
    if (error instanceof Stall) throw new InputError(error.message);
    throw cannotLoad(module, `it threw as it loaded: ${messageOf(error)}${placeOf(error)}`);
  });
  const values = Object.values(exported);
  const offered = exported.default ?? exported[module.kind] ?? (values.length === 1 ? values[0] : undefined);
  if (offered !== undefined) return offered;
  throw cannotLoad(module, `it has no default export. Add: export default { name: "my-${module.kind}", … }`);
});
