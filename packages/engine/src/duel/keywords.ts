import type { Vocabulary } from "../core/cards.ts";

/** A keyword's bit follows from its place here, and is hashed: new ones go at the end. */
const TABLE = {
  guard: { also: ["taunt"], meaning: "Attacks on its side must hit a guard" },
  charge: { also: ["haste"], meaning: "May attack as soon as it is played" },
  ward: { also: ["divine shield"], meaning: "Ignores the next damage" },
  lethal: { also: [], meaning: "Destroys any creature that it damages in a fight" },
  drain: { also: [], meaning: "Heals its owner by its attack when it attacks and deals damage" },
  breakthrough: { also: [], meaning: "Damage past the health of the creature that it attacks hits the owner" },
  stealth: { also: [], meaning: "Opponents cannot attack or choose it until it attacks" },
  windfury: { also: [], meaning: "May attack twice in a turn" },
  immune: { also: [], meaning: "Takes no damage, and opponents cannot attack or choose it" },
  "can't attack": { also: ["cannot attack", "can’t attack", "defender"], meaning: "Never attacks" },
  elusive: { also: [], meaning: "No spell can choose it" },
  hexproof: { also: [], meaning: "Opponents' cards cannot choose it" },
  rush: { also: [], meaning: "May attack creatures as soon as it is played" },
  "first strike": { also: [], meaning: "Strikes first in a fight, and takes no damage from a creature that it kills" },
  flying: { also: [], meaning: "Only creatures with flying or reach can attack it, or guard against it" },
  reach: { also: [], meaning: "Can attack and guard against creatures with flying" },
  lifesteal: { also: ["lifelink"], meaning: "Heals its owner by all the damage that it deals" },
  deathtouch: { also: ["poisonous"], meaning: "Destroys any creature that it damages" },
  trample: { also: [], meaning: "Damage past what kills the creature that it attacks hits the owner" },
} as const satisfies Record<string, { also: readonly string[]; meaning: string }>;

export type Keyword = keyof typeof TABLE;
export const KEYWORDS = Object.keys(TABLE) as readonly Keyword[];

const byKeyword = <T>(value: (keyword: Keyword) => T): Readonly<Record<Keyword, T>> =>
  Object.fromEntries(KEYWORDS.map((keyword) => [keyword, value(keyword)])) as Record<Keyword, T>;

export const KEYWORD_SPELLINGS: Vocabulary = byKeyword((keyword) => TABLE[keyword].also);
export const KEYWORD_MEANINGS: Readonly<Record<Keyword, string>> = byKeyword((keyword) => TABLE[keyword].meaning);

// Literals, so that the bundler folds them into the hot path. A test holds them to the table.
export const GUARD = 1;
export const CHARGE = 2;
export const WARD = 4;
export const LETHAL = 8;
export const DRAIN = 16;
export const BREAKTHROUGH = 32;
export const STEALTH = 64;
export const WINDFURY = 128;
export const IMMUNE = 256;
export const CANT_ATTACK = 512;
export const ELUSIVE = 1024;
export const HEXPROOF = 2048;
export const RUSH = 4096;
export const FIRST_STRIKE = 8192;
export const FLYING = 16_384;
export const REACH = 32_768;
export const LIFESTEAL = 65_536;
export const DEATHTOUCH = 131_072;
export const TRAMPLE = 262_144;

export function bitsOf(keywords: readonly Keyword[] = []): number {
  return keywords.reduce((bits, keyword) => bits | (1 << KEYWORDS.indexOf(keyword)), 0);
}

export function keywordsIn(bits: number): Keyword[] {
  return bits === 0 ? [] : KEYWORDS.filter((_, place) => (bits & (1 << place)) !== 0);
}
