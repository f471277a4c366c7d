// Names decks as players would: by pace, by the card that marks each out, and by faction.
import { type Deck, factionsOf, type Game, type Rules } from "@deckwright/engine";
import { mean } from "../statistics/arithmetic.ts";
import { copiesIn } from "../trials/deck-builder.ts";
import type { Combo } from "./combos.ts";
import type { Entrant } from "./search.ts";

/** A deck is fast or slow if its cards cost this much less or more than those that it could have had. */
const PACE_SHARE = 0.15;

/** The factions whose cards the deck holds. */
export function factionsIn(game: Game, rules: Rules, { deck, search }: Entrant): string[] {
  if (game.cards === undefined) return [];
  const { names, ofCard } = factionsOf(game.cards, rules);
  const { factions } = search.builder.source;
  const isHeld = (faction: number): boolean =>
    (factions.length === 0 || factions.includes(faction)) && deck.some((card) => ofCard[card].includes(faction));
  return names.filter((_, faction) => isHeld(faction));
}

function paceOf({ cards }: Rules, { deck, search }: Entrant): string {
  const meanCost = (held: Deck): number => mean(held.flatMap((card) => cards[card].cost ?? []));
  const [own, usual] = [meanCost(deck), meanCost(search.builder.cards)];
  return own < usual * (1 - PACE_SHARE) ? "Fast " : own > usual * (1 + PACE_SHARE) ? "Slow " : "";
}

/** No two are alike. Those that come first have first choice. */
export function deckNames(game: Game, rules: Rules, entrants: readonly Entrant[], combos: readonly Combo[]): string[] {
  const taken = new Set<string>();
  return entrants.map((entrant) => {
    const { deck, search } = entrant;
    const rivalsWith = (card: number): number => entrants.filter((other) => copiesIn(other.deck, card) > 0).length;
    const marks = [...new Set(deck)].sort((a, b) => rivalsWith(a) - rivalsWith(b) || search.worth[b] - search.worth[a]);
    const nameOf = (card: number): string => rules.cards[card].name;
    const factions = search.builder.source.factions.length === 0 ? [] : factionsIn(game, rules, entrant);
    const suffix = factions.length === 0 ? "" : ` (${factions.join("/")})`;
    const held = combos.filter(({ cards }) => cards.every((id) => deck.some((card) => rules.cards[card].id === id)));
    const choices = [
      ...held.map(({ names }) => names.join(" + ")),
      ...marks.map((card) => paceOf(rules, entrant) + nameOf(card)),
    ].map((name) => name + suffix);
    const name = choices.find((choice) => !taken.has(choice)) ?? `${choices[0]} ${taken.size + 1}`;
    taken.add(name);
    return name;
  });
}
