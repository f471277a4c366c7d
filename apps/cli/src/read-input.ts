import { createReadStream } from "node:fs";
import { InputError, messageOf } from "@deckwright/engine";
import { blame, decodeText } from "@deckwright/sheets";

const CAUSES: Readonly<Record<string, string>> = {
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
    throw refusal(CAUSES[(error as NodeJS.ErrnoException).code ?? ""] ?? messageOf(error));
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
