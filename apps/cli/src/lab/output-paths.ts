import { realpath, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { InputError } from "@deckwright/engine";
import { checkWritable } from "../write-output.ts";

/** By the flag that named them. */
type Paths = Readonly<Record<string, string | undefined>>;

/** The same for every link to a file and every spelling of its path. Null for a pipe or device, which holds nothing. */
async function identityOf(path: string): Promise<string | null> {
  const found = await stat(path, { bigint: true }).catch(() => null);
  if (found !== null) return found.isFile() ? `${found.dev}:${found.ino}` : null;
  return join(await realpath(dirname(path)).catch(() => dirname(path)), basename(path));
}

/** Throws an InputError unless each output can be written, and is neither an input nor another output. */
export async function checkOutputs(outputs: Paths, inputs: Paths): Promise<void> {
  const taken = new Map<string | null, string>();
  for (const [flag, path] of Object.entries(inputs)) {
    if (path !== undefined) taken.set(await identityOf(path), `would overwrite the input of ${flag}`);
  }
  for (const [flag, path] of Object.entries(outputs)) {
    if (path === undefined) continue;
    const identity = await identityOf(path);
    const clash = identity === null ? undefined : taken.get(identity);
    if (clash !== undefined) throw new InputError(`${flag} "${path}" ${clash}. Name another file.`);
    await checkWritable(path);
    taken.set(identity, `is also the file of ${flag}`);
  }
}
