// The grammar of what a card can name: "another random friendly Beast with 3 or less attack".
import { type Comparison, type Filter, MAX_AMOUNT, type Stat, type Trait } from "../abilities/tree.ts";
import { nounOf } from "../card.ts";
import { KEYWORD_SPELLINGS, KEYWORDS, type Keyword } from "../keywords.ts";
import {
  A_NAME,
  A_NUMBER,
  convert,
  custom,
  type Fit,
  maybe,
  meaning,
  type Phrase,
  rule,
  say,
  several,
  where,
} from "./phrase.ts";

export const number = custom(
  ({ text, isNumber }) => (isNumber && Number(text) <= MAX_AMOUNT ? [[Number(text), 1]] : undefined),
  A_NUMBER,
);
export const count = rule(() => [number, meaning({ a: 1 })]);

export const keyword: Phrase<Keyword> = meaning(
  Object.fromEntries(KEYWORDS.map((word) => [`(${[word, ...KEYWORD_SPELLINGS[word]].join("|")})`, word])),
);

export const stat: Phrase<Stat> = meaning({
  attack: "attack",
  "(health|life [total])": "health",
  "(cost|mana cost|mana value|converted mana cost)": "cost",
  armour: "armour",
});

export const attackOrHealth = meaning({ attack: "attack", health: "health" });

const bound = meaning({ "or less": "at most", "or more": "at least" });
export const comparison = rule((): Phrase<{ compare: Comparison; value: number }>[] => [
  say`${number} ${bound}`((value, compare) => ({ compare, value })),
  say`at least ${number}`((value) => ({ compare: "at least", value })),
  say`(at most|no more than) ${number}`((value) => ({ compare: "at most", value })),
  say`(more than|above|over) ${number}`((value) =>
    value < MAX_AMOUNT ? { compare: "at least", value: value + 1 } : undefined,
  ),
  say`(less than|below|under) ${number}`((value) => (value > 0 ? { compare: "at most", value: value - 1 } : undefined)),
  say`[exactly] ${number}`((value) => ({ compare: "exactly", value })),
]);

/** What one word or phrase adds to a noun. */
interface Detail extends Partial<Omit<Filter, "traits">> {
  readonly trait?: Trait;
  readonly how?: "random" | "chosen" | "randomly chosen";
}

export interface NounPhrase {
  readonly filter: Filter;
  readonly how: Detail["how"];
  readonly isSingular: boolean;
  readonly isPlural: boolean;
}

const tribe = custom(
  ({ terms }) => terms.flatMap(({ term, length }) => (term.is === "tribe" ? [[term, length] as const] : [])),
  A_NAME,
);

export const state: Phrase<Trait> = meaning({
  "damaged|injured|wounded": { is: "damaged" },
  "undamaged|unhurt": { is: "damaged", not: true },
  frozen: { is: "frozen" },
  unfrozen: { is: "frozen", not: true },
});

export const property = rule((): Phrase<Trait>[] => [
  say`${keyword}`((word) => ({ is: "keyword", keyword: word })),
  meaning({
    "[a] (battlecry|play ability)": { is: "ability", ability: "play" },
    "[a] (deathrattle|death ability)": { is: "ability", ability: "death" },
    overload: { is: "ability", ability: "overload" },
  }),
]);

export const statTrait = rule((): Phrase<Trait>[] => [
  say`${comparison} ${stat}`((compared, which) => ({ is: "stat", stat: which, ...compared })),
  say`${number} ${stat} ${bound}`((value, which, compare) => ({ is: "stat", stat: which, compare, value })),
  say`[a] ${stat} [of] ${comparison}`((which, compared) => ({ is: "stat", stat: which, ...compared })),
]);

const adjective = rule((): Phrase<Detail>[] => [
  meaning<Detail>({
    friendly: { side: "friendly" },
    enemy: { side: "enemy" },
    other: { other: true },
    random: { how: "random" },
    "chosen|target": { how: "chosen" },
    "randomly chosen": { how: "randomly chosen" },
  }),
  say`${state}`((trait) => ({ trait })),
  say`${tribe}`((term) => ({ trait: { is: "tribe", tribe: term.tribe } })),
  say`non [-] ${tribe}`((term) => ({ trait: { is: "tribe", tribe: term.tribe, not: true } })),
  say`${property}`((trait) => ({ trait })),
  say`${number} [-] ${stat}`((value, which) => ({ trait: { is: "stat", stat: which, compare: "exactly", value } })),
  say`${number} [-] mana`((value) => ({ trait: { is: "stat", stat: "cost", compare: "exactly", value } })),
  say`non [-] ${keyword}`((word) => ({ trait: { is: "keyword", keyword: word, not: true } })),
]);

const pile = meaning({ "hand[s]": "hand", "deck[s]": "deck", "(graveyard[s]|discard pile)": "graveyard" });
const pileOwner = meaning<Detail>({
  your: { side: "friendly" },
  "((your|the|a) (opponent's|opponents'|enemy's)|the enemy)": { side: "enemy" },
  "(any|all|each)": {},
});

const qualifier = rule((): Phrase<Detail>[] => [
  meaning<Detail>({
    "[that] you (control|own)": { side: "friendly" },
    "[that] ((a|your|the) opponent controls|your opponents control|you don't control)": { side: "enemy" },
    "(in play|(on|from) the board|on board)": {},
    "[chosen] at random": { how: "random" },
    "of your choice": { how: "chosen" },
  }),
  say`(in|from) ${pileOwner} ${pile}`((owner, place) => ({ ...owner, pile: place })),
  say`[and] (with|that has|that have) ${property}`((trait) => ({ trait })),
  say`[and] (with|that has|that have) ${statTrait}`((trait) => ({ trait })),
  say`[and] without ${keyword}`((word) => ({ trait: { is: "keyword", keyword: word, not: true } })),
  say`(that cost[s]|costing|which cost[s]) ${comparison} [mana]`((compared) => ({
    trait: { is: "stat", stat: "cost", ...compared },
  })),
]);

type Head = Detail & Pick<NounPhrase, "isSingular" | "isPlural">;

function heads(one: string, many: string, detail: Detail): Record<string, Head> {
  return {
    [one]: { ...detail, isSingular: true, isPlural: false },
    [many]: { ...detail, isSingular: false, isPlural: true },
  };
}

export const head = rule((): Phrase<Head>[] => [
  meaning({
    ...heads("creature [card|spell|or planeswalker]", "(creatures|creature cards|creature spells)", {
      noun: "creature",
    }),
    ...heads("(character|creature or player|player or creature)", "(characters|creatures and players)", {
      noun: "character",
    }),
    ...heads("player [or planeswalker]", "players", { noun: "player" }),
    ...heads("opponent", "opponents", { noun: "player", side: "enemy" }),
    ...heads("enemy", "enemies", { noun: "character", side: "enemy" }),
    ...heads("ally", "allies", { noun: "creature", side: "friendly" }),
    ...heads("weapon [card]", "(weapons|weapon cards)", { noun: "weapon" }),
    ...heads("secret|trap", "secrets|traps", { noun: "secret" }),
    ...heads(
      "(spell [card]|instant or sorcery [spell|card]|noncreature spell)",
      "(spells|spell cards|instant (and|or) sorcery (spells|cards))",
      { noun: "spell" },
    ),
    ...heads("card", "cards", { noun: "card" }),
  }),
  say`${tribe}`(({ tribe: name, isSingular, isPlural }) => ({
    noun: "creature",
    trait: { is: "tribe", tribe: name },
    isSingular,
    isPlural,
  })),
  // After the tribes, as a sheet may have a tribe of that name.
  meaning(heads("monster|follower", "monsters|followers", { noun: "creature" })),
  custom(
    ({ terms }) =>
      terms.flatMap(({ term, length }): Fit<Head>[] => {
        if (term.is !== "card") return [];
        const { card, isSingular, isPlural } = term;
        return [[{ noun: nounOf(card), trait: { is: "named", name: card.name }, isSingular, isPlural }, length]];
      }),
    A_NAME,
  ),
]);

const TRAIT_ORDER: readonly Trait["is"][] = ["damaged", "frozen", "tribe", "named", "keyword", "ability", "stat"];

const FILTER_KEYS = ["noun", "side", "other", "pile"] as const;

/** Undefined if two of the words contradict each other. Traits get one order, however they were said. */
function merged(details: readonly Detail[]): { filter: Filter; how: Detail["how"] } | undefined {
  const whole: Record<string, unknown> = {};
  const traits: Trait[] = [];
  let how: Detail["how"];
  for (const detail of details) {
    if (detail.trait !== undefined) traits.push(detail.trait);
    if ((how ?? detail.how) !== (detail.how ?? how)) return undefined;
    how ??= detail.how;
    for (const key of FILTER_KEYS) {
      const value = detail[key];
      if (value === undefined) continue;
      if ((whole[key] ?? value) !== value) return undefined;
      whole[key] = value;
    }
  }
  if (traits.length > 0) whole.traits = traits.sort((a, b) => TRAIT_ORDER.indexOf(a.is) - TRAIT_ORDER.indexOf(b.is));
  return { filter: whole as unknown as Filter, how };
}

/** Before a noun, and again after it. */
const MAX_DETAILS = 6;
const [adjectives, qualifiers] = [
  maybe(several(adjective, "[,]", MAX_DETAILS)),
  maybe(several(qualifier, "", MAX_DETAILS)),
];

/** It comes last, as any more words could be about the exception: "except Birds you control". */
const exception = maybe(
  say`(except [for]|that (aren't|are not)|that (isn't|is not) a) ${tribe} ${where(({ text }) => text !== "and")}`(
    (term): Detail[] => [{ trait: { is: "tribe", tribe: term.tribe, not: true } }],
  ),
);

export const nounPhrase = rule((): Phrase<NounPhrase>[] => [
  say`${adjectives} ${head} ${qualifiers} ${exception}`((before, noun, after, except) => {
    const whole = merged([...(before ?? []), noun, ...(after ?? []), ...(except ?? [])]);
    return whole && { filter: whole.filter, how: whole.how, isSingular: noun.isSingular, isPlural: noun.isPlural };
  }),
]);

export const singular = convert(nounPhrase, (phrase) => (phrase.isSingular ? phrase : undefined));
export const plural = convert(nounPhrase, (phrase) => (phrase.isPlural ? phrase : undefined));

/** Undefined if the phrase names the other side. */
export function onSide(phrase: NounPhrase, side: Filter["side"]): NounPhrase | undefined {
  if (side === undefined) return phrase;
  return (phrase.filter.side ?? side) === side ? { ...phrase, filter: { ...phrase.filter, side } } : undefined;
}

const whose = meaning({ your: "friendly", "[your|the|a] (opponent's|opponents'|enemy's|enemies')": "enemy" });
const owned = say`${whose} ${nounPhrase}`((side, phrase) => onSide(phrase, side));

/** "A Beast", "another creature" or "one of your secrets". */
export const anyOne = rule((): Phrase<NounPhrase>[] => [
  say`(a|1|any) ${singular}`((phrase) => phrase),
  say`another ${singular}`((phrase) => ({ ...phrase, filter: { ...phrase.filter, other: true } })),
  say`(1|any) of ${owned}`((phrase) => (phrase.isPlural ? phrase : undefined)),
]);

/** All that fit, with no word such as "random". */
export const everyOne = convert(
  rule((): Phrase<NounPhrase>[] => [
    say`(each|every) ${singular}`((phrase) => phrase),
    say`[all [the|of the]] ${plural}`((phrase) => phrase),
    // "Both creatures" are two that the text has named.
    say`both ${plural}`((phrase) => (phrase.filter.noun === "player" ? phrase : undefined)),
    meaning({
      "everything|everyone": { filter: { noun: "character" }, how: undefined, isSingular: false, isPlural: true },
    }),
    say`[(all|each) [of]] ${owned}`((phrase) => (phrase.isPlural ? phrase : undefined)),
    // A player has one weapon at most.
    say`${owned}`((phrase) => (phrase.filter.noun === "weapon" ? phrase : undefined)),
  ]),
  ({ filter, how }) => (how === undefined ? filter : undefined),
);
