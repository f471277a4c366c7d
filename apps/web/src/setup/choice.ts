import { createRules, findGame, type Game, type Rules } from "@deckwright/engine";
import { builtInCards, readSheet } from "@deckwright/sheets";
import { ask } from "../online/api.ts";
import { SET } from "../online/operations.ts";
import type { GameInfo } from "../session/session.ts";

export const BUILT_IN_SET = "built-in";

/** Where the cards come from: the text of a sheet, or a set by its name on the server. */
export type CardSource = { readonly sheet: string } | { readonly set: string };

/** A match as the setup screen describes it. */
export interface MatchChoice {
  readonly game: GameInfo;
  readonly profile: string;
  /** By seat, with null for a person. The chooser takes the first such seat. */
  readonly bots: readonly (string | null)[];
  /** Only those that were changed, as typed. */
  readonly settings: Readonly<Record<string, string>>;
  /** Null for the game's default. */
  readonly source: CardSource | null;
  readonly seed: string | null;
}

/** Throws an InputError or a ServerError. */
async function cardsFrom(game: Game, source: CardSource | null): Promise<Rules["cards"] | undefined> {
  if (source !== null && "sheet" in source) {
    return (await readSheet(game, new TextEncoder().encode(source.sheet), "your set")).cards;
  }
  if (source === null || source.set === BUILT_IN_SET) return builtInCards(game);
  return ((await ask(SET, { game: game.name, set: source.set })).rules as Rules).cards;
}

/** The latest, as rules are worked out again after each key that is typed into a setting. */
let read: { readonly key: string; readonly cards: Rules["cards"] | undefined } | null = null;

/** For a built-in game. Throws an InputError or a ServerError. */
export async function rulesOf(
  name: string,
  source: CardSource | null,
  settings: MatchChoice["settings"],
  players?: number,
): Promise<Rules> {
  const game = findGame(name);
  const key = JSON.stringify([name, source]);
  const known = read?.key === key ? read : { key, cards: await cardsFrom(game, source) };
  read = known;
  return createRules(game, { players, settings, cards: known.cards });
}
