// The grammar of where new cards come from: "two 2/2 Wolves with guard", "a copy of it", "a random Beast".
import { type Amount, MAX_CARDS_AT_ONCE, type Noun, type Source } from "../abilities/tree.ts";
import { type DuelCard, nounOf } from "../card.ts";
import { bitsOf, KEYWORD_SPELLINGS, KEYWORDS, type Keyword, keywordsIn } from "../keywords.ts";
import { amount } from "./amounts.ts";
import { singularOf } from "./lexicon.ts";
import { keyword, nounPhrase, number } from "./nouns.ts";
import {
  A_NAME,
  convert,
  custom,
  type Fit,
  maybe,
  meaning,
  type Phrase,
  type Place,
  rule,
  say,
  several,
  where,
  words,
} from "./phrase.ts";
import { ANYTHING, type Need, type OwnKeyword, refuse, type Said, type Scope, type Target } from "./scope.ts";
import { selfPhrase, target } from "./targets.ts";

const MAX_NAME_LENGTH = 30;
const MAX_NAME_WORDS = 5;

export interface Made {
  readonly source: Source;
  readonly noun: Noun;
  /** What a token is said to have, beside keywords. */
  readonly abilities?: readonly (string | OwnKeyword)[];
  /** What a copy is said to have. */
  readonly keywords?: readonly Keyword[];
  /** The attack and health of "a 1/1 copy". */
  readonly stats?: readonly [attack: number, health: number];
}

/** `usual` is what a token is, unless it says. */
export type Maker = (scope: Scope, usual: "creature" | "weapon") => Made;

/** A token's name runs up to a word that may begin a rule, so that no rule is taken for a part of it. */
const ENDS_NAME = new Set(
  `a about above across add after again against all also and another any are as at attacking battlecry because before
  behind below beside between but by can't card cards choose combo copies copy costs creature creatures deal deals
  deathrattle destroy dies discard draw during each either else enemy enrage equal every except for freeze friendly from
  gain gains give has have here if in instead into is it its later minus more near nearby next now on once only onto
  unblockable vigilance menace indestructible double
  opposite or other otherwise overload per plus random return secret silence summon tapped that then there this thrice
  to token tokens too twice under unless until weapon when where which while who whose with without x you your`
    .split(/\s+/)
    .concat(
      KEYWORDS.flatMap((word) => [word, ...KEYWORD_SPELLINGS[word]])
        .map((word) => word.split(" ")[0])
        .filter((word) => !["guard", "defender", "ward", "divine", "first"].includes(word)),
    ),
);
const COLOURS = ["white", "blue", "black", "red", "green", "colorless", "colourless"];
const JOINS_NAME = ["of", "the", "-", "'s"];

function isNameWord({ text, terms, next }: Place): boolean {
  const isAdverb = /(ab|al|ed|ing|ent|ant|ate|ive|ous|ful|ick|ari|om)ly$/.test(text) && text !== "anomaly";
  const isKeyword =
    terms.some(({ term }) => term.is === "keyword") ||
    ["divine shield", "first strike"].includes(`${text} ${next?.text}`);
  return /^\p{L}/u.test(text) && !ENDS_NAME.has(text) && !isAdverb && !isKeyword && next?.text !== ":";
}

const tokenName = custom((first): Fit<string>[] => {
  const fits: Fit<string>[] = [];
  let [name, isCapital]: [string, boolean | null] = ["", null];
  for (let place = first, length = 1; length <= MAX_NAME_WORDS; place = place.next as Place, length++) {
    const [word, isJoin] = [place.word?.typed.toLowerCase() ?? "", JOINS_NAME.includes(place.text)];
    if (isJoin ? length === 1 : !isNameWord(place)) break;
    // In "a 1/1 Wolf tomorrow", the word that is written otherwise may be a rule.
    if (!isJoin && !COLOURS.includes(word) && !name.endsWith("-")) {
      const hasCapital = word[0] !== place.word?.typed[0];
      if ((isCapital ?? hasCapital) !== hasCapital) break;
      isCapital = hasCapital;
    }
    const gap = length === 1 || /^[-']/.test(word) || name.endsWith("-") ? "" : " ";
    name += gap + (isJoin ? word : word.charAt(0).toUpperCase() + word.slice(1));
    if (!isJoin && name.length <= MAX_NAME_LENGTH) fits.unshift([name, length]);
  }
  return fits;
});

export const ownKeyword = rule((): Phrase<OwnKeyword>[] => {
  const named = custom(
    ({ terms }) => terms.flatMap(({ term, length }) => (term.is === "keyword" ? [[term, length] as const] : [])),
    A_NAME,
  );
  return [
    say`${named}`(({ card, takesNumber }) => (takesNumber ? undefined : { card, number: null })),
    say`${named} [:|+] ${number}`(({ card, takesNumber }, value) =>
      takesNumber ? { card, number: value } : undefined,
    ),
  ];
});

export const quoted = custom(({ word }) => (word?.quoted === undefined ? undefined : [[word.quoted, 1]]), '"');

export const inOrder = (keywords: readonly Keyword[]): Keyword[] => keywordsIn(bitsOf(keywords));

/** A row of the same name and numbers is that token, unless it lacks a keyword that the text gives. */
function rowFor(
  scope: Scope,
  name: string,
  token: Omit<DuelCard, "id" | "name" | "cost" | "effects">,
): DuelCard | undefined {
  const says = ({ keywords, text = "" }: DuelCard, word: Keyword): boolean =>
    keywords.includes(word) || [word, ...KEYWORD_SPELLINGS[word]].some((each) => text.toLowerCase().includes(each));
  return scope.holder.lexicon
    .cardsNamed(name)
    .find(
      (card) =>
        nounOf(card) === nounOf(token) &&
        card.attack === token.attack &&
        card.health === token.health &&
        token.keywords.every((word) => says(card, word)),
    );
}

const tokenNoun = meaning({
  "(creature[s]|[[artifact] creature] token[s])": "creature",
  "weapon [token[s]]": "weapon",
});
const tokenGift = rule((): Phrase<{ keyword?: Keyword; ability?: string | OwnKeyword }>[] => [
  say`${ownKeyword}`((ability) => ({ ability })),
  say`${keyword}`((word) => ({ keyword: word })),
  say`${quoted}`((ability) => ({ ability })),
]);
const tokenGifts = say`(with|that has|that have) ${several(tokenGift, "(,|and|, and)")}`((gifts) => gifts);

/** Colours are no part of Duel. Where "creature token" does not follow, one is part of a name, as in "Red Dragon". */
const colours = maybe(say`${several(words(COLOURS.join("|")), "[,|and]")} ${where(isCreatureToken)}`(() => true));

function isCreatureToken(first: Place): boolean {
  for (let place = first, left = MAX_NAME_WORDS; place.next !== undefined && left >= 0; place = place.next, left--) {
    if (place.text === "creature" && place.next.text.startsWith("token")) return true;
  }
  return false;
}

/** Its name is in the plural if there are several, unless a word such as "tokens" follows. */
const token =
  say`${number} / ${number} ${colours} ${maybe(several(keyword))} ${maybe(tokenName)} ${maybe(tokenNoun)} ${maybe(tokenGifts)}`(
    (attack, health, _, before, typedName, noun, gifts) => {
      // In "a 1/2 Guard" the word is a name.
      const isDoubtful = before?.some((word) => ["guard", "ward", "can't attack"].includes(word)) && noun === null;
      if ((typedName ?? noun) === null || health === 0 || isDoubtful) return undefined;
      const keywords = inOrder([...(before ?? []), ...(gifts ?? []).flatMap((gift) => gift.keyword ?? [])]);
      const abilities = (gifts ?? []).flatMap((gift) => gift.ability ?? []);
      return (isPlural: boolean): Maker =>
        (scope, usual) => {
          const type = noun ?? usual;
          const plain = type === "weapon" ? "Weapon" : "Creature";
          const name = typedName === null ? plain : isPlural && noun === null ? singularOf(typedName) : typedName;
          const row = abilities.length > 0 ? undefined : rowFor(scope, name, { type, attack, health, keywords });
          if (row !== undefined) return { source: { from: "set", id: row.id }, noun: type };
          const tribe = type === "weapon" || typedName === null ? "" : scope.holder.lexicon.tribesIn(name).join(", ");
          const made = {
            name,
            ...(tribe && { tribe }),
            attack,
            health,
            keywords,
            ...(type === "weapon" && { isWeapon: true as const }),
          };
          return { source: { from: "token", token: made }, noun: type, abilities };
        };
    },
  );

const named =
  (name: string): Maker =>
  ({ holder }) => {
    const cards = holder.lexicon.cardsNamed(name);
    if (cards.length === 0) refuse(`The sheet has no card called "${name}".`);
    if (cards.length > 1) refuse(`The sheet has several cards called "${cards[0].name}".`);
    return { source: { from: "set", id: cards[0].id }, noun: nounOf(cards[0]) };
  };

const cardName = rule((): Phrase<string>[] => [
  custom(
    ({ terms }) => terms.flatMap(({ term, length }) => (term.is === "card" ? [[term.card.name, length] as const] : [])),
    A_NAME,
  ),
  quoted,
]);

const namedCard = say`${cardName} [card[s]|spell[s]|token[s]]`(named);

export const copyOf =
  (original: Target): Maker =>
  (scope) => {
    const need: Need = { ...ANYTHING, nouns: ["creature", "weapon", "secret", "spell", "card"] };
    const { selector, noun } = scope.look(original, need);
    return { source: { from: "copy", of: selector }, noun };
  };

const original = rule(() => [convert(selfPhrase, copyOf), namedCard, convert(target, copyOf)]);

const copy = rule((): Phrase<Maker>[] => [
  // Only here can "with guard" not be said of the original.
  say`(copy|copies) of ${where(({ text }) => text === "it" || text === "this")} ${original} with ${several(keyword, "(,|and|, and)")}`(
    (_, maker, keywords) => (scope, usual) => ({ ...maker(scope, usual), keywords }),
  ),
  say`[exact] (copy|copies) of ${original}`((maker) => maker),
  say`${number} / ${number} (copy|copies) of ${original}`((attack, health, maker) => (scope, usual) => ({
    ...maker(scope, usual),
    stats: [attack, health],
  })),
]);

const fromAnywhere = say`${nounPhrase}`(({ filter, how }): Maker | undefined => {
  const isOfSet = how === "random" && !filter.side && !filter.pile && !filter.other;
  return isOfSet && !["player", "character"].includes(filter.noun)
    ? () => ({ source: { from: "random", filter }, noun: filter.noun })
    : undefined;
});

/** The cards without their number. */
export const cardsWithoutCount = rule((): Phrase<(isPlural: boolean) => Maker>[] => [
  token,
  say`[token that's a|token that is a] ${copy}`((maker) => () => maker),
  say`${fromAnywhere}`((maker) => () => maker),
  say`${namedCard}`((maker) => () => maker),
]);

export const oneCard = rule((): Phrase<Maker>[] => [
  say`(a|1|another) ${cardsWithoutCount}`((makerFor) => makerFor(false)),
  namedCard,
]);

/** "A Wolf or a Bear". It is for the caller to see that the pick is at random, and not a player's. */
export const eitherCard = say`[either] ${several(oneCard, "(,|or|, or)")}`((makers): Maker | undefined => {
  if (makers.length < 2) return undefined;
  return (scope, usual) => {
    const options = makers.map((maker) => maker(scope, usual));
    if (options.some(({ abilities = [], stats, keywords }) => abilities.length > 0 || stats || keywords))
      refuse("Give such a token a row of its own.");
    const noun = options.every((option) => option.noun === options[0].noun) ? options[0].noun : "card";
    return { source: { from: "either", options: options.map(({ source }) => source) }, noun };
  };
});

export interface Cards {
  readonly maker: Maker;
  readonly amount: Said<Amount>;
}

export function fewEnough(count: Amount): Amount {
  const isTooMany = typeof count === "number" && count > MAX_CARDS_AT_ONCE;
  return isTooMany ? refuse(`One action moves ${MAX_CARDS_AT_ONCE} cards at most.`) : count;
}

export const cards = rule((): Phrase<Cards>[] => [
  say`${oneCard}`((maker) => ({ maker, amount: () => 1 })),
  say`${amount} ${cardsWithoutCount}`((count, makerFor) => ({ maker: makerFor(true), amount: count })),
  say`${amount} of ${eitherCard} [,] at random`((count, maker) => ({ maker, amount: count })),
  say`${eitherCard} [,] at random`((maker) => ({ maker, amount: () => 1 })),
]);
