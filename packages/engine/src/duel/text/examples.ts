// Wordings that the grammar reads, to show a designer the nearest to one that it does not.
import { memo } from "../../core/memo.ts";
import { cleaned, wordsOf } from "./words.ts";

export const SPELL_EXAMPLES: readonly string[] = [
  "Deal 3 damage to an enemy creature.",
  "Deal 2 damage to all enemies.",
  "Deal 4 damage, split at random among all enemies.",
  "Deal 1 damage to a creature and the creatures next to it.",
  "Deal damage equal to your armour to a creature.",
  "Deal 2 damage. If you control a damaged creature, deal 4 instead.",
  "Deal 2 damage to a creature. If it dies, draw a card.",
  "Restore 4 health to your player.",
  "Give a friendly creature +2/+2 and guard.",
  "Give your creatures +1 attack this turn.",
  "Give a creature stealth until your next turn.",
  'Give a creature "When this dies, draw a card."',
  "Set a creature's attack to 1.",
  "Double a creature's health.",
  "Swap the attack and health of a creature.",
  "Destroy an enemy creature with 3 or less attack.",
  "Destroy your opponent's weapon.",
  "Silence a creature.",
  "Freeze all enemy creatures.",
  "All creatures lose stealth.",
  "Take control of an enemy creature until end of turn.",
  "Transform a creature into a 1/1 Toad.",
  "Return a creature to its owner's hand.",
  "Put a random creature from your graveyard into play.",
  "Put a random spell from your deck into your hand.",
  "Summon two 1/1 Mice with charge.",
  "Summon a copy of a friendly creature.",
  "Add a random spell to your hand.",
  "Equip a 3/2 weapon.",
  "Draw a card for each damaged friendly creature.",
  "Your opponent discards a random card.",
  "Gain 5 armour.",
  "Gain 2 mana this turn.",
  "Gain an empty mana crystal.",
  "The next creature you play this turn costs (2) less.",
  "There is a 50% chance to draw a card.",
  "Choose one: Draw 2 cards; or restore 5 health.",
  "Secret: When an enemy creature attacks, freeze it.",
  "Secret: When your opponent casts a spell, counter it.",
];

export const CREATURE_EXAMPLES: readonly string[] = [
  "Battlecry: Draw a card.",
  "Deathrattle: Summon a 2/2 Ghost.",
  "Combo: Gain +2/+2.",
  "Enrage: +2 attack.",
  "At the end of your turn, gain +1/+1.",
  "At the start of each turn, deal 1 damage to a random enemy.",
  "Whenever you cast a spell, gain +1 attack.",
  "Whenever another friendly creature dies, draw a card.",
  "Whenever this takes damage, deal that much damage to your opponent.",
  "Whenever this attacks a creature, freeze it.",
  "Your other creatures have +1/+1.",
  "Adjacent creatures have guard.",
  "This has charge while you have a weapon.",
  "Your spells cost (1) less.",
  "Costs (1) less for each enemy creature.",
  "Can't be targeted by spells.",
  "Spell damage +1.",
  "Overload: (1)",
];

/** Its words and its pairs of words, with all numbers alike. */
function featuresOf(text: string): Set<string> {
  const words = wordsOf(cleaned(text)).flatMap(({ text: word }) =>
    /^\d/.test(word) ? "0" : /\p{L}/u.test(word) ? word : [],
  );
  return new Set([...words, ...words.slice(1).map((word, at) => `${words[at]} ${word}`)]);
}

const withFeatures = memo((texts: readonly string[]) => texts.map((text) => ({ text, features: featuresOf(text) })));

/** Null if none has much in common with the sentence. */
export function nearestExample(sentence: string): string | null {
  const examples = [SPELL_EXAMPLES, CREATURE_EXAMPLES].flatMap((texts) => withFeatures(texts));
  const own = [...featuresOf(sentence)];
  let [nearest, best]: [string | null, number] = [null, 0.12];
  for (const { text, features } of examples) {
    const likeness = (2 * own.filter((feature) => features.has(feature)).length) / (own.length + features.size);
    if (likeness > best) [nearest, best] = [text, likeness];
  }
  return nearest;
}
