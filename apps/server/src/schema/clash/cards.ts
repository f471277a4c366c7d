import { type ClashRules, describeCard, memo, type Rules } from "@deckwright/engine";
import { Card } from "../card.ts";

/** In the order of the set. */
export const clashCardsOf = memo((rules: Rules): readonly Card[] => {
  const { cards } = rules as ClashRules;
  return cards.map((card) => Object.assign(new Card(card), { reading: describeCard(card, cards) }));
});
