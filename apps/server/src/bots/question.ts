import type { Action } from "@deckwright/engine";

/** A bot's decision, as plain data that can cross to a thread. It holds nothing that the seat may not know. */
export interface Question {
  readonly game: string;
  readonly modules: readonly string[];
  /** As JSON, which is its own key in the thread's cache. */
  readonly rules: string;
  readonly bot: string;
  readonly seat: number;
  /** As JSON. */
  readonly view: string;
  readonly actions: readonly Action[];
  /** The four words of the seed of the bot's stream. */
  readonly seed: readonly [number, number, number, number];
}
