// A match against bots is kept as its replay, so it resumes whatever has happened to the built-in sets.
import {
  createDeck,
  findGame,
  hashOf,
  InputError,
  parseReplay,
  type Replay,
  type Rules,
  Table,
  writeReplay,
} from "@deckwright/engine";
import { newId } from "../ids.ts";
import { shelveReplay } from "../replay/finished.ts";
import { type Player, seatsOf } from "../session/seats.ts";
import { keep } from "../storage/local.ts";
import { type KeptMatch, keptMatch, type Playtest } from "./kept.ts";

export interface Saved {
  readonly kept: KeptMatch;
  readonly replay: Replay;
}

export const personIn = (players: readonly Player[]): number | null => {
  const seat = players.findIndex((player) => "profile" in player);
  return seat < 0 ? null : seat;
};

export function recordOf(
  table: Table,
  players: readonly Player[],
  { id, playtest }: Pick<KeptMatch, "id" | "playtest">,
): KeptMatch {
  const person = personIn(players);
  const names = seatsOf(players).map(({ name }) => name);
  const isOver = table.result() !== null || (person !== null && table.match.isOut?.(person) === true);
  return { sitters: players, replay: writeReplay(table, names), isOver, id, playtest };
}

/** Throws an InputError if what was kept cannot be read. */
export function loadMatch(game: string): Saved | null {
  const kept = keptMatch(game);
  if (kept === null) return null;
  if (typeof kept.replay !== "string" || !Array.isArray(kept.sitters))
    throw new InputError("What was kept is damaged.");
  return { kept: kept as KeptMatch, replay: parseReplay(kept.replay) };
}

/** Copies the game's kept match to the finished ones, if it is over. Once only, so that a deleted one stays deleted. */
export async function shelveKept(game: string): Promise<void> {
  const { isOver, isShelved, replay, sitters, id } = keptMatch(game) ?? {};
  if (!isOver || isShelved || typeof replay !== "string" || !Array.isArray(sitters)) return;
  const key = id ?? `${game}${hashOf(replay.split('"headHash"')[0])}`;
  // One that is damaged must not keep a new match from starting.
  if (!(await shelveReplay(key, replay, personIn(sitters)).catch(() => false))) return;
  const now = keptMatch(game);
  if (now?.replay === replay) keep(`match.${game}`, { ...now, isShelved: true });
}

/** Deals a match, in place of the game's last one. Throws an InputError. */
export async function dealMatch(
  name: string,
  rules: Rules,
  players: readonly Player[],
  { seed, playtest }: { readonly seed?: string; readonly playtest?: Playtest } = {},
): Promise<void> {
  const game = findGame(name);
  const decks = players.map(({ deck }) => (deck === undefined ? null : createDeck(game, rules, deck)));
  const table = new Table(game, { rules, decks, seed: seed ?? newId() });
  await shelveKept(name);
  keep(`match.${name}`, recordOf(table, players, { id: newId(), playtest }));
}
