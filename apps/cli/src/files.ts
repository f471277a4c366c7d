// Reads and writes users' files, with a plain message for whatever goes wrong.
import { createReadStream } from "node:fs";
import { access, constants, realpath, stat, writeFile as writeInPlace } from "node:fs/promises";
import { dirname } from "node:path";
import { InputError, messageOf } from "@deckwright/engine";
import { blame, decodeText } from "@deckwright/sheets";

const READ_CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file. Check the path.",
  ENOTDIR: "there is no such file. Check the path.",
  EISDIR: "it is a folder. Name a file inside it.",
  EACCES: "permission was denied. Check who may read it.",
  EPERM: "permission was denied. Check who may read it.",
};

/** Reads a user's file, or throws an InputError. A pipe has no size to ask for, so the limit is kept by counting. */
export async function readInput(path: string, maxBytes: number): Promise<Uint8Array> {
  const refusal = (cause: string): InputError => new InputError(`Cannot read "${path}": ${cause}`);
  const pieces: Buffer[] = [];
  try {
    // `end` is inclusive: one byte past the limit is enough to know.
    for await (const piece of createReadStream(path, { end: maxBytes })) pieces.push(piece as Buffer);
  } catch (error) {
    throw refusal(READ_CAUSES[(error as NodeJS.ErrnoException).code ?? ""] ?? messageOf(error));
  }
  const bytes = Buffer.concat(pieces);
  if (bytes.length <= maxBytes) return bytes;
  throw refusal(`it is larger than the limit of ${maxBytes.toLocaleString("en-US")} bytes. Is it the right file?`);
}

/** Reads a user's file as text, in any encoding that a sheet may have. Throws an InputError. */
export async function readTextInput(path: string, maxBytes: number): Promise<string> {
  const bytes = await readInput(path, maxBytes);
  try {
    return decodeText(bytes).text;
  } catch (error) {
    return blame(path, error);
  }
}

const WRITE_CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "its folder does not exist. Check the path.",
  ENOTDIR: "its folder does not exist. Check the path.",
  EACCES: "permission was denied. Check who may write there.",
  EPERM: "permission was denied. Check who may write there.",
  EROFS: "the disk is read-only.",
  ENOSPC: "the disk is full.",
};

function writeRefusal(path: string, error: unknown): InputError {
  return new InputError(
    `Cannot write "${path}": ${WRITE_CAUSES[(error as NodeJS.ErrnoException).code ?? ""] ?? messageOf(error)}`,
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
    throw writeRefusal(path, error);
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
    throw writeRefusal(path, error);
  }
}
