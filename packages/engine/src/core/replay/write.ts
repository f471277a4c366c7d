import { toHex } from "../hash.ts";
import { checksumOf, type Step } from "./move.ts";
import { hashOfHead, REPLAY_FORMAT, type ReplayHead } from "./replay.ts";
import type { Table } from "./table.ts";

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
