import type { Game } from "@deckwright/engine";
import { builtInCards, readSheet } from "@deckwright/sheets";
import { dealMatch } from "../local/saved.ts";

/** A match as the setup screen describes it. */
export interface MatchChoice {
  readonly game: Game;
  readonly profile: string;
  /** By seat, with null for a person. The chooser takes the first such seat. */
  readonly bots: readonly (string | null)[];
  /** Only those that were changed, as typed. */
  readonly settings: Readonly<Record<string, string>>;
  /** The text of a sheet, or null for the built-in set. */
  readonly cards: string | null;
  readonly seed: string | null;
}

/** Gives the route of the match. Throws an InputError. */
export async function startLocal({ game, profile, bots, settings, cards, seed }: MatchChoice): Promise<string> {
  const sheet = cards === null ? null : await readSheet(game, new TextEncoder().encode(cards), "your set");
  const players = bots.map((bot) => (bot === null ? { profile } : { bot }));
  const rules = { players: bots.length, settings, cards: sheet?.cards ?? builtInCards(game) };
  dealMatch(game.name, rules, players, seed ?? undefined);
  return `/play/${game.name}`;
}
