import type { Rules } from "@deckwright/engine";
import { type MatchChoice, rulesOf } from "../setup/choice.ts";
import { type OwnSet, ownSetOf } from "../setup/own-set.ts";
import type { Playtest } from "./kept.ts";

const termsOf = ({ id, settings, players }: OwnSet): string => JSON.stringify([id, settings, players]);

export const playtestOf = (set: OwnSet, settings: MatchChoice["settings"]): Playtest => ({
  terms: termsOf(set),
  settings,
});

/** The same match with the lab's cards as they are now. Null if more than the cards has changed. Throws an InputError. */
export async function rulesAgain(game: string, { terms, settings }: Playtest, players: number): Promise<Rules | null> {
  const set = ownSetOf(game);
  if (set === null || set.hasProblem || termsOf(set) !== terms) return null;
  return rulesOf(game, { sheet: set.sheet }, settings, players);
}
