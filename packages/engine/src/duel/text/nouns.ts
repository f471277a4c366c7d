// The grammar of what a card can name: "another random friendly Beast with 3 or less attack".
import { type Comparison, type Filter, MAX_AMOUNT, type Noun, type Stat, type Trait } from "../abilities/tree.ts";
import { KEYWORD_SPELLINGS, KEYWORDS, type Keyword } from "../keywords.ts";
import { convert, custom, maybe, meaning, type Phrase, rule, say, several } from "./phrase.ts";
import { ANYTHING, inPlay, type Need, type Referent, referentOf, refuse, type Scope, type Target } from "./scope.ts";

export const number = custom(({ text }) =>
  /^\d/.test(text) && Number(text) <= MAX_AMOUNT ? [[Number(text), 1]] : undefined,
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

const bound = meaning({ "or less": "at most", "or more": "at least" });
export const comparison = rule((): Phrase<{ compare: Comparison; value: number }>[] => [
  say`${number} ${bound}`((value, compare) => ({ compare, value })),
  say`at least ${number}`((value) => ({ compare: "at least", value })),
  say`(at most|no more than) ${number}`((value) => ({ compare: "at most", value })),
  say`more than ${number}`((value) => (value < MAX_AMOUNT ? { compare: "at least", value: value + 1 } : undefined)),
  say`less than ${number}`((value) => (value > 0 ? { compare: "at most", value: value - 1 } : undefined)),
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

const tribe = custom(({ terms }) =>
  terms.flatMap(({ term, length }) => (term.is === "tribe" ? [[term, length] as const] : [])),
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
]);

const pile = meaning({ "hand[s]": "hand", "deck[s]": "deck", "(graveyard[s]|discard pile)": "graveyard" });
const pileOwner = meaning<Detail>({
  your: { side: "friendly" },
  "(your|the|a) (opponent's|opponents'|enemy's)": { side: "enemy" },
  "(any|all|each)": {},
});

const qualifier = rule((): Phrase<Detail>[] => [
  meaning<Detail>({
    "[that] you (control|own)": { side: "friendly" },
    "[that] ((a|your|the) opponent controls|your opponents control|you don't control)": { side: "enemy" },
    "(in play|(on|from) the board)": {},
    "[chosen] at random": { how: "random" },
  }),
  say`(in|from) ${pileOwner} ${pile}`((owner, place) => ({ ...owner, pile: place })),
  say`[and] (with|that has|that have) ${property}`((trait) => ({ trait })),
  say`[and] (with|that has|that have) ${statTrait}`((trait) => ({ trait })),
  say`[and] without ${keyword}`((word) => ({ trait: { is: "keyword", keyword: word, not: true } })),
  say`that cost[s] ${comparison}`((compared) => ({ trait: { is: "stat", stat: "cost", ...compared } })),
]);

type Head = Detail & Pick<NounPhrase, "isSingular" | "isPlural">;

function heads(one: string, many: string, detail: Detail): Record<string, Head> {
  return {
    [one]: { ...detail, isSingular: true, isPlural: false },
    [many]: { ...detail, isSingular: false, isPlural: true },
  };
}

const head = rule((): Phrase<Head>[] => [
  meaning({
    ...heads("creature [card|spell]", "(creatures|creature cards|creature spells)", { noun: "creature" }),
    ...heads("(character|creature or player|player or creature)", "characters", { noun: "character" }),
    ...heads("player", "players", { noun: "player" }),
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
]);

const TRAIT_ORDER: readonly Trait["is"][] = ["damaged", "frozen", "tribe", "keyword", "ability", "stat"];

/** Undefined if two of the words contradict each other. Traits get one order, however they were said. */
function merged(details: readonly Detail[]): { filter: Filter; how: Detail["how"] } | undefined {
  const whole: Record<string, unknown> = {};
  const traits: Trait[] = [];
  for (const { noun, side, other, pile, how, trait } of details) {
    if (trait !== undefined) traits.push(trait);
    for (const [key, value] of Object.entries({ noun, side, other, pile, how })) {
      if (value === undefined) continue;
      if ((whole[key] ?? value) !== value) return undefined;
      whole[key] = value;
    }
  }
  traits.sort((a, b) => TRAIT_ORDER.indexOf(a.is) - TRAIT_ORDER.indexOf(b.is));
  const { how, ...filter } = whole as Detail;
  return { filter: { ...(filter as Filter), ...(traits.length > 0 && { traits }) }, how };
}

const [adjectives, qualifiers] = [maybe(several(adjective, "[,]")), maybe(several(qualifier))];

export const nounPhrase = rule((): Phrase<NounPhrase>[] => [
  say`${adjectives} ${head} ${qualifiers}`((before, noun, after) => {
    const whole = merged([...(before ?? []), noun, ...(after ?? [])]);
    return whole && { ...whole, isSingular: noun.isSingular, isPlural: noun.isPlural };
  }),
]);

export const singular = convert(nounPhrase, (phrase) => (phrase.isSingular ? phrase : undefined));
const plural = convert(nounPhrase, (phrase) => (phrase.isPlural ? phrase : undefined));

/** Undefined if the phrase names the other side. */
export function onSide(phrase: NounPhrase, side: Filter["side"]): NounPhrase | undefined {
  if (side === undefined) return phrase;
  return (phrase.filter.side ?? side) === side ? { ...phrase, filter: { ...phrase.filter, side } } : undefined;
}

const whose = meaning({ your: "friendly", "(your|the|a) (opponent's|opponents'|enemy's|enemies')": "enemy" });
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
    say`[all [the|of the]|both] ${plural}`((phrase) => phrase),
    say`[(all|each) [of]] ${owned}`((phrase) => (phrase.isPlural ? phrase : undefined)),
    // A player has one weapon at most.
    say`${owned}`((phrase) => (phrase.filter.noun === "weapon" ? phrase : undefined)),
  ]),
  ({ filter, how }) => (how === undefined ? filter : undefined),
);

/** "Destroy an enemy" can only mean a creature. */
function fitted(scope: Scope, filter: Filter, { nouns }: Need): Filter {
  const { selected, isSpell } = scope;
  if (filter.other && isSpell && selected === null) refuse('It is not clear what "other" leaves out.');
  if (filter.other && !isSpell && selected === scope.chosen && (selected?.side ?? filter.side) === filter.side) {
    if (selected !== null && selected.zone === "play" && filter.side !== "friendly")
      refuse('It is not clear whether "other" leaves out this card or the chosen one.');
  }
  if (filter.pile === undefined && (filter.noun === "card" || filter.noun === "spell")) {
    refuse(`Say where the ${filter.noun} is, such as "in your hand".`);
  }
  return filter.noun === "character" && !nouns.includes("character") ? { ...filter, noun: "creature" } : filter;
}

export const all =
  (given: Filter): Target =>
  (scope, need) => {
    const filter = fitted(scope, given, need);
    return referentOf({ pick: "all", filter }, filter);
  };

export const atRandom =
  (given: Filter, howMany: number): Target =>
  (scope, need) => {
    scope.allowChance();
    const filter = fitted(scope, given, need);
    // Players expect a battlecry to pass over its own creature.
    const sparesSelf =
      scope.moment === "battlecry" && filter.noun === "creature" && filter.side !== "enemy" && !filter.pile;
    return referentOf(
      { pick: "random", filter: sparesSelf ? { ...filter, other: true } : filter, count: howMany },
      filter,
    );
  };

const ONLY_ON_PLAY = 'A player chooses only while playing a card. Here, say "a random creature" or the like.';

export const chosen =
  (filter: Filter): Target =>
  (scope, need) =>
    scope.isOnPlay ? scope.choose(fitted(scope, filter, need)) : refuse(ONLY_ON_PLAY);

function oneOf({ filter, how }: NounPhrase, isOptional: boolean): Target {
  return (scope, need) => {
    scope.allowChance();
    // A deck is face down, and a trigger asks nobody, so there "a creature" is one at random.
    const isBlind = filter.pile === "deck" || (!scope.isOnPlay && filter.pile === undefined);
    if (how === "random" || (how === undefined && isBlind)) return atRandom(filter, 1)(scope, need);
    scope.evenWithoutChoice = isOptional;
    if (how !== "randomly chosen") return chosen(filter)(scope, need);
    return scope.isOnPlay ? atRandom(filter, 1)(scope, need) : scope.choose(fitted(scope, filter, need));
  };
}

const YOU: Referent = { selector: { pick: "you" }, noun: "player", side: "friendly", zone: "play" };
export const you: Target = () => YOU;
export const impliedYou: Target = () => ({ ...YOU, isImplied: true });
export const self: Target = (scope) => scope.self;
export const it: Target = ({ mentioned }) => mentioned ?? refuse('It is not clear what "it" refers to.');

export const opponent: Target = (scope) => {
  scope.allowChance();
  return { selector: { pick: "opponent" }, noun: "player", side: "enemy", zone: "play" };
};

const overlaps = (a: Noun, b: Noun): boolean =>
  a === b || [a, b].includes("card") || ([a, b].includes("character") && (a === "character" ? b : a) !== "weapon");

const that =
  (noun: Noun | null): Target =>
  ({ selected, chosen: choice }) =>
    [selected, choice].find((one) => one !== null && (noun === null || overlaps(noun, one.noun))) ??
    refuse(`It is not clear which ${noun ?? "one"} is meant.`);

const ownName = custom(({ ownNames }) => ownNames.map((length) => [self, length] as const));

export const selfPhrase = rule((): Phrase<Target>[] => [
  meaning({ "(this [creature|card|spell|weapon|secret|character|one]|itself)": self }),
  ownName,
]);

const simpleTarget = rule((): Phrase<Target>[] => [
  meaning({
    "(you|yourself|your player)": you,
    "((the|your) (enemy player|opponent ['s player])|(a|target) opponent|enemy player)": opponent,
    "it|they": it,
    "(that 1|those)": that(null),
    "the (chosen|target) (creature|character|player|opponent|enemy|1)": ({ chosen: choice }: Scope) =>
      choice ?? refuse("Nothing has been chosen yet."),
    "any target": chosen({ noun: "character" }),
    "(1 at random|a random 1|1 of it at random)": (scope: Scope, need: Need) =>
      atRandom(scope.counted ?? refuse('It is not clear what "one" is one of.'), 1)(scope, need),
  }),
  say`(that|those) ${head}`(({ noun = "creature" }) => that(noun)),
  say`${anyOne} ${maybe(meaning({ ", if any [,]": true }))}`((phrase, isOptional) =>
    oneOf(phrase, isOptional === true),
  ),
  say`${singular}`((phrase) => (phrase.how === "chosen" ? oneOf(phrase, false) : undefined)),
  say`${number} ${plural}`((howMany, { filter, how }) =>
    how === "random" || (how === undefined && filter.pile === "deck") ? atRandom(filter, howMany) : undefined,
  ),
  say`${everyOne}`(all),
  say`${everyOne} (except|but) 1 [at random]`((given) => (scope, need) => {
    scope.allowChance();
    const filter = fitted(scope, given, need);
    return referentOf({ pick: "all but one", filter }, filter);
  }),
  selfPhrase,
]);

export const possessor = rule((): Phrase<Target>[] => [
  meaning({ its: it, your: you }),
  say`${simpleTarget} 's`((owner) => owner),
]);

const ownerOf =
  (owned: Target): Target =>
  (scope) => {
    const { selector, side } = scope.look(owned, ANYTHING);
    return { selector: { pick: "owner", of: selector }, noun: "player", side, zone: "play" };
  };

const beside =
  (pick: "neighbours" | "with neighbours", middle: Target): Target =>
  (scope) => {
    const need = { ...inPlay("creature"), zones: ["play", "graveyard"] } as const;
    const { selector, side } = scope.look(middle, need);
    return { selector: { pick, of: selector }, noun: "creature", side, zone: "play" };
  };

/** "Adjacent creatures" are those beside the target if there is one, and else beside the card. */
const impliedMiddle: Target = ({ selected, chosen: choice, isSpell, self: card }) => {
  if (selected === null) return card;
  return isSpell || selected === choice ? selected : refuse('It is not clear what "adjacent" is adjacent to.');
};

const NEXT_TO = "[the|both|each] creature[s] (next to|beside|adjacent to|on (either side|each side|both sides) of)";
const ADJACENT = "[the|all|each|both] (adjacent|neighbouring|neighboring) (creature[s]|ones)";

export const target: Phrase<Target> = rule((): Phrase<Target>[] => [
  say`${simpleTarget} and ${meaning({ [`(${NEXT_TO} it|its neighbours|${ADJACENT})`]: true })}`((middle) =>
    beside("with neighbours", middle),
  ),
  simpleTarget,
  say`${possessor} (owner|controller)`(ownerOf),
  say`the (owner|controller) of ${simpleTarget}`(ownerOf),
  say`${possessor} neighbours`((middle) => beside("neighbours", middle)),
  say`${meaning({ [NEXT_TO]: true })} ${simpleTarget}`((_, middle) => beside("neighbours", middle)),
  meaning({ [ADJACENT]: beside("neighbours", impliedMiddle) }),
]);
