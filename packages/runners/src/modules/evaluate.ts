import { InputError, memo, messageOf } from "@deckwright/engine";
import { loading } from "./calls.ts";
import { hostFor } from "./host.ts";
import { callSeconds, Stall } from "./pulse.ts";
import { cannotLoad, type UserModule } from "./user-module.ts";

const MAX_WAIT_SECONDS = 30;

type Exports = Readonly<Record<string, unknown>>;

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
