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
