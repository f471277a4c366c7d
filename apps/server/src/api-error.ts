import { isInputError, type RefusalCode } from "@deckwright/engine";

export type ErrorCode =
  | RefusalCode
  | "NOT_FOUND"
  | "UNAUTHENTICATED"
  | "FORBIDDEN"
  | "BAD_USER_INPUT"
  | "LIMIT_EXCEEDED"
  | "RESYNC_REQUIRED"
  | "BAD_REQUEST"
  | "SERVER_STOPPING"
  | "STORAGE_UNAVAILABLE";

/** A refusal that a client may be shown. graphql-js copies `extensions` into the error that it sends. */
export class ApiError extends Error {
  override readonly name = "ApiError";
  readonly extensions: { readonly code: ErrorCode };

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.extensions = { code };
  }
}

/** Unlike other limits, this one is not lifted by waiting. */
export class TooLongToRead extends ApiError {
  constructor(limit: string) {
    super("LIMIT_EXCEEDED", `The limit is ${limit} to read a sheet, a replay or a document.`);
  }
}

export const stopping = (): ApiError =>
  new ApiError("SERVER_STOPPING", "The server is stopping. Try again in a moment.");

/** The refusal that an error stands for, or null if it is a fault, whose words are for the log alone. */
export function asRefusal(error: unknown): ApiError | null {
  if (error instanceof ApiError) return error;
  return isInputError(error) ? new ApiError("BAD_USER_INPUT", error.message) : null;
}

/** `what` completes "The limit is N …". */
export function requireWithin(amount: number, limit: number, what: string): void {
  if (amount > limit) throw new ApiError("LIMIT_EXCEEDED", `The limit is ${limit} ${what}.`);
}
