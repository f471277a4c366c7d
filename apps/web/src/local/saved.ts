// A match against bots is kept as its replay, so it resumes whatever has happened to the built-in sets.
import {
  createRules,
  findGame,
  InputError,
  parseReplay,
  type Replay,
  type RulesInput,
  Table,
  writeReplay,
} from "@deckwright/engine";
import { type Player, seatsOf } from "../session/seats.ts";
import { keep, recall } from "../storage.ts";

export interface Saved {
  readonly players: readonly Player[];
  readonly replay: Replay;
}

export function replayOf(table: Table, players: readonly Player[]): string {
  return writeReplay(
    table,
    seatsOf(players).map(({ name }) => name),
  );
}

/** `sitters` is the name under which the players are stored. */
export function saveMatch(table: Table, players: readonly Player[]): void {
  keep(`match.${table.game.name}`, {
    sitters: players,
    replay: replayOf(table, players),
    isOver: table.result() !== null,
  });
}

/** Deals a match, in place of the game's last one. Throws an InputError. */
export function dealMatch(gameName: string, rules: RulesInput, players: readonly Player[], seed?: string): void {
  const game = findGame(gameName);
  const fresh = crypto.getRandomValues(new Uint32Array(4)).join("-");
  saveMatch(new Table(game, { rules: createRules(game, rules), seed: seed ?? fresh }), players);
}

/** Throws an InputError if what was kept cannot be read. */
export function loadMatch(game: string): Saved | null {
  const kept = recall(`match.${game}`) as { sitters?: unknown; replay?: unknown } | null;
  if (kept === null) return null;
  if (typeof kept.replay !== "string" || !Array.isArray(kept.sitters))
    throw new InputError("What was kept is damaged.");
  return { players: kept.sitters as Player[], replay: parseReplay(kept.replay) };
}
