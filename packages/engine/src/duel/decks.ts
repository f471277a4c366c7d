// What a deck may hold, and how a random one is dealt.
import type { Dealer, Deck, DeckPool } from "../core/cards.ts";
import { Pool } from "../core/deal.ts";
import { InputError } from "../core/input.ts";
import { memo } from "../core/memo.ts";
import type { Random } from "../core/random.ts";
import { isDeckCard } from "./card.ts";
import type { DuelRules } from "./cards.ts";

/** The same copies of each card, within its own limit: as many as fill two decks, unless the settings say. */
export const poolOf = memo((rules: DuelRules): DeckPool & { readonly members: number[]; readonly most: number } => {
  const { deckSize, copies: asked } = rules.settings;
  const limits = rules.cards.map((card) => (isDeckCard(card) ? (card.copies ?? Infinity) : 0));
  for (const card of rules.undealt ?? []) limits[card] = 0;
  const members = [...limits.keys()].filter((card) => limits[card] > 0);
  const sizeAt = (each: number): number => limits.reduce((size, limit) => size + Math.min(limit, each), 0);
  let most = asked || 2;
  while (asked === 0 && sizeAt(most) < Math.min(2 * deckSize, sizeAt(most + 1))) most++;
  return { deckSize, members, most, copies: limits.map((limit) => Math.min(limit, most)) };
});

export function dealer(rules: DuelRules): Dealer {
  const { members, copies, most, deckSize } = poolOf(rules);
  if (members.length === 0) throw new InputError("The set has no creature or spell to deal. Tokens are never dealt.");
  const size = copies.reduce((all, count) => all + count);
  if (size < deckSize) {
    const isBySheet = members.some((card) => rules.cards[card].copies === copies[card]);
    const limit = isBySheet ? `${size} ${size === 1 ? "copy" : "copies"} in all, by the sheet,` : `copies=${most}`;
    const cards = `${members.length} ${members.length === 1 ? "card" : "cards"} with ${limit}`;
    throw new InputError(`${cards} cannot fill a deck of ${deckSize}. Raise copies, or lower deckSize.`);
  }
  const pool = new Pool(rules.cards, members, copies);
  return Object.assign((random: Random): Deck => pool.draw(random, deckSize), { pool: poolOf(rules) });
}

export function checkDeck(deck: Deck, { settings: { deckSize } }: DuelRules): string | null {
  if (deck.length === deckSize) return null;
  return `A deck is ${deckSize} cards, not ${deck.length}. The setting deckSize changes that.`;
}
