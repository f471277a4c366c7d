// Says the parts of a tree that name things, in words that read back to the same.
import type { Comparison, Filter, Noun, Trait } from "../abilities/tree.ts";
import { pluralOf, singularOf } from "./lexicon.ts";

export const withArticle = (words: string): string => `${/^[aeiou8]/i.test(words) ? "an" : "a"} ${words}`;

export function compared(compare: Comparison, value: number): string {
  return compare === "exactly" ? `exactly ${value}` : `${value} or ${compare === "at least" ? "more" : "less"}`;
}

const ABILITIES = { play: "a play ability", death: "a death ability", overload: "overload" } as const;

/** Before the noun. */
function adjectiveOf(trait: Trait): string | null {
  if (trait.is === "tribe") return `${trait.not ? "non-" : ""}${singularOf(trait.tribe)}`;
  return trait.is === "damaged" || trait.is === "frozen" ? `${trait.not ? "un" : ""}${trait.is}` : null;
}

/** After it. */
function qualifierOf(trait: Trait): string | null {
  if (trait.is === "keyword") return `${trait.not ? "without" : "with"} ${trait.keyword}`;
  if (trait.is === "ability") return `with ${ABILITIES[trait.ability]}`;
  return trait.is === "stat" ? `with ${compared(trait.compare, trait.value)} ${trait.stat}` : null;
}

/** "Other enemy Beasts with guard", with no article. `how` is a word such as "random". */
export function describeFilter(filter: Filter, isPlural: boolean, how = ""): string {
  const { noun, side, other, pile, traits = [] } = filter;
  const last = traits.findLast((trait) => adjectiveOf(trait) !== null);
  const tribe = noun === "creature" && last?.is === "tribe" && !last.not ? last : null;
  const name = traits.find((trait) => trait.is === "named")?.name;
  const one: string = name ?? (tribe === null ? (noun satisfies Noun) : singularOf(tribe.tribe));
  const owner = side === "friendly" ? "your" : side === "enemy" ? "your opponent's" : "any";
  const words = [
    other && "other",
    how,
    pile === undefined && side,
    ...traits.filter((trait) => trait !== tribe || name !== undefined).map(adjectiveOf),
    isPlural ? pluralOf(one) : one,
    traits.flatMap((trait) => qualifierOf(trait) ?? []).join(" and "),
    pile !== undefined && `in ${owner} ${pile}`,
  ];
  return words.filter(Boolean).join(" ");
}

export function describeOne(filter: Filter, how = ""): string {
  const words = describeFilter(filter, false, how);
  return filter.other ? `an${words}` : withArticle(words);
}

/** What a player must pick. */
export function describeChoice(filter: Filter): string {
  const { noun, side, traits, other } = filter;
  if (traits !== undefined || other) return describeOne(filter);
  if (side === "friendly" && noun === "creature") return "one of your creatures";
  if (side === "enemy" && noun === "player") return "an opponent";
  return side === "enemy" && noun === "character" ? "an opponent or an enemy creature" : describeOne(filter);
}
