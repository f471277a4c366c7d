import { InputError } from "@deckwright/engine";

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
