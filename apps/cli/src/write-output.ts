import { access, constants, realpath, stat, writeFile as writeInPlace } from "node:fs/promises";
import { dirname } from "node:path";
import { InputError, messageOf } from "@deckwright/engine";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "its folder does not exist. Check the path.",
  ENOTDIR: "its folder does not exist. Check the path.",
  EACCES: "permission was denied. Check who may write there.",
  EPERM: "permission was denied. Check who may write there.",
  EROFS: "the disk is read-only.",
  ENOSPC: "the disk is full.",
};

function refusal(path: string, error: unknown): InputError {
  return new InputError(
    `Cannot write "${path}": ${CAUSES[(error as NodeJS.ErrnoException).code ?? ""] ?? messageOf(error)}`,
  );
}

/** Throws an InputError for a path that cannot be written. Call it before work whose result would be lost. */
export async function checkWritable(path: string): Promise<void> {
  try {
    const existing = await stat(path).catch(() => null);
    if (existing?.isDirectory() || /[\\/]$|^$/.test(path)) throw new Error("it is a folder. Name a file inside it.");
    // The slash makes a file in the folder's place an error.
    await access(existing === null ? `${dirname(path)}/` : path, constants.W_OK);
    // A file is replaced by one that is made beside it.
    if (existing?.isFile()) await access(dirname(await realpath(path)), constants.W_OK);
  } catch (error) {
    throw refusal(path, error);
  }
}

/** Writes a file whole or not at all. Throws an InputError. */
export async function writeOutput(path: string, content: string | Uint8Array): Promise<void> {
  await checkWritable(path);
  try {
    const existing = await stat(path).catch(() => null);
    // Loaded late, as it takes over Ctrl-C and SIGTERM, which a busy thread would then never answer.
    const { writeFile: writeWhole } = await import("atomically");
    // Renaming a finished file into place would replace a pipe or a device.
    await (existing === null || existing.isFile() ? writeWhole : writeInPlace)(path, content);
  } catch (error) {
    throw refusal(path, error);
  }
}
