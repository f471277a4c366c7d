import { type ClashCard, memo } from "@deckwright/engine";
import { nearSeat, type Scene } from "./scene.ts";

const ALPHABET = "abcdefghijklmnopqrstuvwxyz";

/** A letter for each troop and building: its initial, else another of its own, else any that is free. */
const lettersOf = memo((cards: readonly ClashCard[]): string[] => {
  const free = new Set(ALPHABET);
  const letters = cards.map(() => "");
  const wishes = cards.map(({ id, type }) =>
    type === "troop" || type === "building" ? [...(id.toLowerCase().replace(/[^a-z]/g, "") + ALPHABET)] : [],
  );
  for (const [card, [initial]] of wishes.entries()) if (free.delete(initial)) letters[card] = initial;
  // Once the alphabet runs out, cards share their initials.
  return letters.map(
    (letter, card) => letter || (wishes[card].find((wish) => free.delete(wish)) ?? wishes[card][0] ?? ""),
  );
});

/** A capital for the near side, so that colour is never needed. Empty for a card that has no units of its own. */
export function letterOf({ rules, view }: Scene, card: number, seat: number): string {
  const letter = lettersOf(rules.cards)[card];
  return seat === nearSeat(view) ? letter.toUpperCase() : letter;
}
