import { hashOf } from "../hash.ts";
import type { CardInput } from "../read-cards.ts";
import type { Settings } from "../settings.ts";
import type { Step } from "./move.ts";

export const REPLAY_FORMAT = 1;
export const MAX_REPLAY_BYTES = 20 * 1024 * 1024;

/** All that a match started from. It names nothing that a later release could change, such as a built-in set. */
export interface ReplayHead {
  readonly game: string;
  readonly rulesVersion: number;
  readonly players: number;
  readonly seed: string;
  readonly deal: number;
  readonly names: readonly string[];
  readonly settings: Settings;
  readonly cards: readonly CardInput[];
  /** Card IDs, by seat. */
  readonly decks: readonly (readonly string[])[];
}

/** A replay file that has the right shape. Only playing it shows that it is true. */
export interface Replay extends ReplayHead {
  /** Covers what play may never touch, such as a card that nobody drew. */
  readonly headHash: number;
  readonly startHash: number;
  readonly steps: readonly Step[];
  /** Where the record stops. `winners` is null if the match was left unfinished. */
  readonly end: { readonly tick: number; readonly winners: readonly number[] | null; readonly hash: number };
}

/** Keys in order, so that a tool which reformats the file does not spoil it. */
const sorted = (object: object): unknown[] => Object.entries(object).sort(([a], [b]) => (a < b ? -1 : 1));

export function hashOfHead({
  game,
  rulesVersion,
  players,
  seed,
  deal,
  names,
  settings,
  cards,
  decks,
}: ReplayHead): number {
  return hashOf(game, rulesVersion, players, seed, deal, names, sorted(settings), cards.map(sorted), decks);
}
