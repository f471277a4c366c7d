import { ok } from "node:assert";
import { isInputError, printable } from "@deckwright/engine";

/** A refusal lists 200 problems at most, of a few lines each. */
const MAX_MESSAGE = 200_000;

export function requirePrintable(text: string): void {
  const lines = text.split("\n");
  ok(text.trim() !== "", "A message is empty.");
  ok(text.length <= MAX_MESSAGE, `A message is ${text.length} characters long: ${text.slice(0, 200)}`);
  for (const line of lines) ok(printable(line) === line, `A message is not printable: ${JSON.stringify(line)}`);
  ok(!text.includes("[object Object]"), `A message shows an object: ${text}`);
}

/** The value, or undefined after a clear refusal. Any other exception is a fault, and passes through. */
export async function unlessRefused<T>(read: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await read();
  } catch (error) {
    if (!isInputError(error)) throw error;
    requirePrintable(error.message);
    return undefined;
  }
}

export const outcomeOf = (value: unknown): string => (value === undefined ? "refused" : "read");
