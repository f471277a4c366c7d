import { quote } from "@deckwright/engine";

/** A match that threw, as plain data. */
export interface MatchFailure {
  readonly index: number;
  readonly message: string;
}

/** Ends a run: a match that throws is never left out of the statistics. */
export class MatchError extends Error {
  override readonly name = "MatchError";
  readonly index: number;

  constructor(
    readonly seed: string,
    { index, message }: MatchFailure,
    options?: ErrorOptions,
  ) {
    super(`Match ${index} of the seed ${quote(seed)} failed: ${message}`, options);
    this.index = index;
  }
}
