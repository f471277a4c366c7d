import type { Vocabulary } from "../core/cards.ts";

export const KEYWORDS = ["guard", "charge", "ward", "lethal", "drain", "breakthrough"] as const;
export type Keyword = (typeof KEYWORDS)[number];

export const KEYWORD_SPELLINGS: Vocabulary & Record<Keyword, readonly string[]> = {
  guard: ["taunt"],
  charge: ["haste"],
  ward: ["divine shield"],
  lethal: ["poisonous", "deathtouch"],
  drain: ["lifesteal"],
  breakthrough: ["trample"],
};

export const KEYWORD_MEANINGS: Readonly<Record<Keyword, string>> = {
  guard: "Attacks on its side must hit a guard",
  charge: "May attack as soon as it is played",
  ward: "Ignores the next damage",
  lethal: "Destroys any creature that it damages in a fight",
  drain: "Heals its owner by its attack when it attacks and deals damage",
  breakthrough: "Damage past the health of the creature that it attacks hits the owner",
};

// In play, a creature's keywords are bits in the order of KEYWORDS.
export const GUARD = 1;
export const CHARGE = 2;
export const WARD = 4;
export const LETHAL = 8;
export const DRAIN = 16;
export const BREAKTHROUGH = 32;
export const ALL_KEYWORDS = 63;

export function bitsOf(keywords: readonly Keyword[]): number {
  return keywords.reduce((bits, keyword) => bits | (1 << KEYWORDS.indexOf(keyword)), 0);
}

export function keywordsIn(bits: number): Keyword[] {
  const keywords: Keyword[] = [];
  for (let i = 0; bits >> i !== 0; i++) if ((bits >> i) & 1) keywords.push(KEYWORDS[i]);
  return keywords;
}
