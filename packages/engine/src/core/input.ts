// Users' input: the error for a bad value, and the readers of numbers and flags.

/** Something that the user gave is wrong. The message names the cause and is fit to show without a stack. */
export class InputError extends Error {
  override readonly name = "InputError";
}

/** By name, as an error may come from another thread or another copy of this module. */
export function isInputError(error: unknown): error is InputError {
  return typeof error === "object" && error !== null && "name" in error && error.name === "InputError";
}

export function messageOf(error: unknown): string {
  return typeof error === "object" && error !== null && "message" in error ? String(error.message) : String(error);
}

/** Throws unless the value is a whole number in the range. */
export function requireWhole(name: string, value: number, min: number, max: number): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw new InputError(`${name} must be a whole number from ${min} to ${max}, not ${String(value)}.`);
}

/** Reads a number from JSON, a flag or a cell. Gives undefined for anything else. */
export function toNumber(value: unknown): number | undefined {
  const number = typeof value === "string" && /^[+-]?(\d+(\.\d*)?|\.\d+)$/.test(value.trim()) ? Number(value) : value;
  // Adding zero turns -0 into 0.
  return typeof number === "number" && Number.isFinite(number) ? number + 0 : undefined;
}

export function toFlag(value: unknown): boolean | undefined {
  if (typeof value === "object") return undefined;
  const word = String(value).trim().toLowerCase();
  if (["true", "yes", "y", "1"].includes(word)) return true;
  if (["false", "no", "n", "0"].includes(word)) return false;
  return undefined;
}
