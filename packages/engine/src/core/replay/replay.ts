import { hashOf, toHex } from "../hash.ts";
import type { CardInput } from "../read-cards.ts";
import type { Settings } from "../settings.ts";
import type { Move, Step, Table } from "./table.ts";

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
  /** Present if the match began from one. The hash of the start covers it. */
  readonly position?: unknown;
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

/** Turns a step's hash into its checksum in a file, and back. A timeout plays like an act, so only this tells them apart. */
export function checksumOf(kind: Move["kind"], hash: number): number {
  return kind === "timeout" ? ~hash >>> 0 : hash;
}

function stepRow({ tick, move, hash }: Step): unknown[] {
  if (move.kind === "dial") return [tick, move.kind, move.name, move.value, toHex(hash)];
  return [tick, move.kind, move.seat, move.kind === "resign" ? null : move.action, toHex(checksumOf(move.kind, hash))];
}

/** One item a line, so that the file reads and compares well. */
function list(items: readonly unknown[]): string {
  return items.length === 0 ? "[]" : `[\n${items.map((item) => JSON.stringify(item)).join(",\n")}\n]`;
}

/** The text of a replay file, for the match as far as it has gone. `names` has one for each seat. */
export function writeReplay(table: Table, names?: readonly string[]): string {
  const { game, origin, setup } = table;
  const { players, settings, cards } = setup.rules;
  const head: ReplayHead = {
    game: game.name,
    rulesVersion: game.rulesVersion,
    players,
    seed: origin.seed,
    deal: origin.deal ?? 0,
    names: Array.from({ length: players }, (_, seat) => names?.[seat] ?? `Seat ${seat}`),
    settings,
    // As a reader will find them, without whatever JSON drops.
    cards: JSON.parse(JSON.stringify(cards)) as typeof cards,
    decks: setup.decks.map((deck) => deck.map((card) => cards[card].id)),
    ...(setup.position !== undefined && { position: setup.position }),
  };
  const file = {
    deckwright: "replay",
    format: REPLAY_FORMAT,
    ...head,
    headHash: toHex(hashOfHead(head)),
    startHash: toHex(table.startHash),
    steps: table.steps.map(stepRow),
    end: { tick: table.tick, winners: table.result()?.winners ?? null, hash: toHex(table.match.hash()) },
  };
  const fields = Object.entries(file).map(
    ([key, value]) => `"${key}": ${Array.isArray(value) && key !== "names" ? list(value) : JSON.stringify(value)}`,
  );
  return `{\n${fields.join(",\n")}\n}\n`;
}
