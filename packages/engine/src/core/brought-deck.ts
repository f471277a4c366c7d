// The rule for a deck that one player brings against another's.
import { type CardRules, type Deck, deckLimit } from "./cards.ts";
import { dealingOf } from "./deal.ts";
import type { Game, Rules } from "./game.ts";
import { InputError } from "./input.ts";
import { createDeck } from "./rules.ts";
import { counted, quote } from "./wording.ts";

/**
 * The sheet's own limit on a card, or else as many as a random deck could hold, so that nobody brings thirty of the best.
 * Undefined where only the game's `checkDeck` knows. Throws an InputError if the set cannot fill a deck.
 */
export function broughtLimit(cardRules: CardRules, rules: Rules, card: number): number | undefined {
  const bySheet = deckLimit(cardRules, rules.cards[card]);
  if (bySheet < Infinity) return bySheet;
  const pools = dealingOf(cardRules, rules).sources.flatMap(({ dealer }) => dealer.pool ?? []);
  return pools.length === 0 ? undefined : Math.max(...pools.map(({ copies }) => copies[card]));
}

/** As `createDeck`, and within `broughtLimit`. Throws an InputError. */
export function createBroughtDeck(game: Game, rules: Rules, ids: readonly string[]): Deck {
  const deck = createDeck(game, rules, ids);
  for (const card of new Set(deck)) {
    const limit = broughtLimit(game.cards as CardRules, rules, card) ?? Infinity;
    const held = deck.filter((other) => other === card).length;
    if (held <= limit) continue;
    const most = counted(limit, "copy", "copies");
    throw new InputError(`A deck may hold ${most} of ${quote(rules.cards[card].id)}, not ${held}.`);
  }
  return deck;
}
