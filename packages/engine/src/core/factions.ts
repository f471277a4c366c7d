// Which cards may share a deck, in a game that limits how many factions a deck may mix.
import { type Card, type CardRules, type Column, type Deck, deckLimit } from "./cards.ts";
import type { Rules } from "./game.ts";
import { InputError } from "./input.ts";
import { memo } from "./memo.ts";
import { closest, counted, quote } from "./wording.ts";

/** Each mix has a dealer of its own, and sums of its own in a tally. */
const MAX_MIXES = 256;
/** A faction of no more cards than this may be a slip of the keys. */
const FEW_CARDS = 2;
const MAX_NAMED = 6;

export const FACTION_COLUMN: Column = {
  key: "faction",
  aliases: ["class", "colour", "color"],
  kind: "text",
  maxLength: 100,
  common: true,
};

export interface Factions {
  /** As each is first spelled, in an order that does not depend on the rows'. */
  readonly names: readonly string[];
  /** By position in the set: places in `names`. A neutral card has none, and one with several suits a deck of any. */
  readonly ofCard: readonly (readonly number[])[];
}

/** As many factions as one deck may hold. */
export interface Mix {
  /** Places in `Factions.names`. */
  readonly factions: readonly number[];
  /** By position in the set: whether a deck of these factions may hold the card. */
  readonly allows: readonly boolean[];
}

/** What is left of a label without its letter case, accents, spaces and punctuation. */
export function labelKey(label: string): string {
  return label
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f\ufe0f\p{Z}\p{P}\p{C}]/gu, "");
}

/** A card's `faction` or `rarity`, or blank. A user's game may keep something else under that key. */
export function labelOf(card: Card, key: "faction" | "rarity"): string {
  const label: unknown = Reflect.get(card, key);
  return typeof label === "string" ? label.replace(/\s+/g, " ").trim() : "";
}

const NEUTRAL = new Set(["", "neutral", "neutrals", "none", "na", "any", "all", "colorless", "colourless"]);
/** A column called "colour" may hold a code for the card's frame. */
const COLOUR_CODE = /^(#[\da-f]{3,8}|rgba?\(.*\))$/i;
const isNeutral = (label: string): boolean => NEUTRAL.has(labelKey(label)) || COLOUR_CODE.test(label);

function partsOf(cell: string): string[] {
  return isNeutral(cell)
    ? []
    : cell.split(/[,;/|&+]| and | or /i).flatMap((part) => (isNeutral(part) ? [] : part.trim()));
}

/** A cell lists several factions only if one of them is also found apart from the rest: "Salt & Iron" may be a name. */
function namesIn(cells: readonly string[]): string[][] {
  const lists = cells.map(partsOf);
  const company = new Map<string, Set<string>>();
  for (const keys of lists.map((parts) => parts.map(labelKey).sort())) {
    for (const key of keys) company.set(key, (company.get(key) ?? new Set<string>()).add(keys.join()));
  }
  const isApart = (part: string): boolean => (company.get(labelKey(part))?.size ?? 0) > 1;
  return lists.map((parts, at) => (parts.length < 2 || parts.some(isApart) ? parts : [cells[at]]));
}

const keyOfName = (name: string): string => partsOf(name).map(labelKey).sort().join();

const factionsIn = memo((cardRules: CardRules) =>
  memo((cards: readonly Card[]): Factions => {
    const isCounted = (card: Card): boolean => cardRules.maxFactions !== undefined && deckLimit(cardRules, card) > 0;
    const lists = namesIn(cards.map((card) => (isCounted(card) ? labelOf(card, "faction") : "")));
    const spellings = new Map(
      lists.flatMap((names) => names.map((name) => [keyOfName(name), name] as const)).reverse(),
    );
    const keys = [...spellings.keys()].sort();
    const places = new Map(keys.map((key, place) => [key, place]));
    return {
      names: keys.map((key) => spellings.get(key) as string),
      ofCard: lists.map((names) => [...new Set(names.map((name) => places.get(keyOfName(name)) as number))]),
    };
  }),
);

/** Those of the cards that may be in a deck. None in a game that does not declare `maxFactions`. */
export function factionsOf(cardRules: CardRules, { cards }: Rules): Factions {
  return factionsIn(cardRules)(cards);
}

/** Every way to choose `size` of the numbers from `first` up to, but not including, `end`. */
function* choices(size: number, first: number, end: number): Generator<number[]> {
  if (size === 0) yield [];
  for (let lowest = first; size > 0 && lowest + size <= end; lowest++) {
    for (const rest of choices(size - 1, lowest + 1, end)) yield [lowest, ...rest];
  }
}

/** How to loosen the rule, for a game whose setting has the usual name. */
export function factionsHint({ settings }: Rules): string {
  return "factions" in settings ? " The setting factions changes that, and factions=0 lifts the rule." : "";
}

const mixesIn = memo((cardRules: CardRules) =>
  memo((rules: Rules): Mix[] => {
    const most = cardRules.maxFactions?.(rules) ?? 0;
    const { names, ofCard } = factionsOf(cardRules, rules);
    if (!(most >= 1 && most < names.length)) return [];
    const mixes: Mix[] = [];
    for (const factions of choices(Math.floor(most), 0, names.length)) {
      if (mixes.length === MAX_MIXES) {
        const ways = `There are more than ${MAX_MIXES} ways to give a deck ${most} of the set's ${names.length} factions`;
        throw new InputError(`${ways}, which is past the limit.${factionsHint(rules)}`);
      }
      const allows = ofCard.map((own) => own.length === 0 || own.some((faction) => factions.includes(faction)));
      mixes.push({ factions, allows });
    }
    return mixes;
  }),
);

/** Every legal deck lies within one of these. None if the rules let all cards share a deck. Throws an InputError. */
export function mixesOf(cardRules: CardRules, rules: Rules): readonly Mix[] {
  return mixesIn(cardRules)(rules);
}

/** Why the deck mixes too many factions, or null. */
export function factionProblem(cardRules: CardRules, deck: Deck, rules: Rules): string | null {
  const mixes = mixesOf(cardRules, rules);
  const strays = mixes.map(({ allows }) => deck.filter((card) => !allows[card]));
  const fewest = Math.min(...strays.map(({ length }) => length));
  if (mixes.length === 0 || fewest === 0) return null;
  const nearest = strays.findIndex(({ length }) => length === fewest);
  const { names, ofCard } = factionsOf(cardRules, rules);
  const named = (factions: readonly number[], word: string): string =>
    factions.map((faction) => quote(names[faction])).join(` ${word} `);
  const cards = [...new Set(strays[nearest])].map(
    (card) => `${quote(rules.cards[card].id)} of ${named(ofCard[card], "or")}`,
  );
  const more = cards.length > MAX_NAMED ? ` and ${cards.length - MAX_NAMED} more` : "";
  const { factions } = mixes[nearest];
  return (
    `A deck may hold ${counted(factions.length, "faction")} beside neutral cards. This one is nearest to ` +
    `${named(factions, "with")}, but holds ${cards.slice(0, MAX_NAMED).join(", ")}${more}.${factionsHint(rules)}`
  );
}

/** Factions of a card or two whose names are close to a larger one's, or to "neutral". */
export function factionSlips(cardRules: CardRules, rules: Rules): string[] {
  if (mixesOf(cardRules, rules).length === 0) return [];
  const { names, ofCard } = factionsOf(cardRules, rules);
  const sizes = names.map((_, faction) => ofCard.filter((own) => own.includes(faction)).length);
  const larger = [...names.filter((_, faction) => sizes[faction] > FEW_CARDS), "neutral"];
  return names.flatMap((name, faction) => {
    const likely = sizes[faction] > FEW_CARDS ? undefined : closest(name, larger);
    const size = counted(sizes[faction], "card");
    return likely === undefined ? [] : `The faction ${quote(name)} has only ${size}. Did you mean ${quote(likely)}?`;
  });
}
