import { type Card, type CardRules, type Dealer, type Deck, deckLimit } from "./cards.ts";
import { factionSlips, factionsHint, factionsOf, labelKey, type Mix, mixesOf } from "./factions.ts";
import type { Game, Rules, Setup } from "./game.ts";
import { Hasher, mix } from "./hash.ts";
import { InputError, isInputError } from "./input.ts";
import { memo } from "./memo.ts";
import { type Random, Seed, Stream } from "./random.ts";
import type { Settings } from "./settings.ts";
import { counted, quote } from "./wording.ts";

/** With several buckets to a card, few hold two, and branches are seldom mispredicted. */
const SPARE_BITS = 2;
const MAX_LOT = 0x7fffffff;

const bucketBitsFor = (lots: number): number => 32 - Math.clz32(lots) + SPARE_BITS;

/**
 * Cards to deal from. Each copy draws a lot from its ID and the deal alone, and the lowest lots come first.
 * So adding, removing or reordering other rows leaves most decks as they were, and comparisons stay paired.
 */
export class Pool {
  private readonly cards: number[] = [];
  private readonly tags: Int32Array;
  /** The copies whose lots are low enough to be sorted, and those lots. */
  private readonly entrants: Int32Array;
  private readonly lots: Int32Array;
  private readonly buckets: Int32Array;
  /** A bit for each bucket that this deal has used. */
  private readonly filled: Int32Array;
  private readonly next: Int32Array;

  /** `members` are positions in `set`. `copies` is for each of them, or by position. */
  constructor(set: readonly Card[], members: readonly number[], copies: number | readonly number[] = 1) {
    const tags: number[] = [];
    for (const card of members) {
      for (let copy = 0; copy < (typeof copies === "number" ? copies : copies[card]); copy++) {
        this.cards.push(card);
        // Two words, so that no two IDs of a large set draw the same lots.
        for (const half of [0, 1]) tags.push(new Hasher().int(half).int(copy).text(set[card].id).finish());
      }
    }
    const { length } = this.cards;
    this.tags = Int32Array.from(tags);
    this.entrants = new Int32Array(length);
    this.lots = new Int32Array(length);
    this.next = new Int32Array(length);
    this.buckets = new Int32Array(1 << bucketBitsFor(length));
    this.filled = new Int32Array((this.buckets.length + 31) >> 5);
  }

  /** The first `count` cards of a random order. */
  draw(random: Random, count: number): number[] {
    const { cards, entrants, buckets, filled, next } = this;
    // A slice, only to have a list of the right size from the start.
    const drawn = cards.slice(0, count);
    const first = random.word();
    const second = random.word();
    // Only the lowest lots need sorting. Should too few be under this limit, all are sorted, to the same order.
    let limit = Math.min(MAX_LOT, (MAX_LOT * (count + 2 * Math.sqrt(count))) / cards.length) | 0;
    let size = this.castLots(first, second, limit);
    if (size < drawn.length) {
      limit = MAX_LOT;
      size = this.castLots(first, second, limit);
    }
    this.sortLots(size, limit);
    for (let word = 0, at = 0; at < drawn.length; word++) {
      for (let bits = filled[word]; bits !== 0; bits &= bits - 1) {
        const bucket = (word << 5) + 31 - Math.clz32(bits & -bits);
        for (let i = buckets[bucket]; i >= 0 && at < drawn.length; i = next[i]) drawn[at++] = entrants[i];
      }
    }
    return drawn;
  }

  /** Keeps the lots up to the limit, and says how many there are. */
  private castLots(first: number, second: number, limit: number): number {
    const { cards, tags, entrants, lots } = this;
    let size = 0;
    for (let i = 0; i < cards.length; i++) {
      const lot = mix((mix(tags[2 * i] ^ first) + tags[2 * i + 1]) ^ second) >>> 1;
      entrants[size] = cards[i];
      lots[size] = lot;
      // By the sign bit and not a branch, which no processor could predict.
      size += ~(limit - lot) >>> 31;
    }
    return size;
  }

  /** Lots are spread evenly, so sorted chains in buckets order them in linear time. */
  private sortLots(size: number, limit: number): void {
    const { lots, buckets, filled, next } = this;
    const shift = Math.max(0, 32 - Math.clz32(limit) - bucketBitsFor(size));
    for (let word = (limit >> shift) >> 5; word >= 0; word--) filled[word] = 0;
    for (let i = 0; i < size; i++) {
      const lot = lots[i];
      const bucket = lot >> shift;
      const bit = 1 << (bucket & 31);
      let before = -1;
      let after = (filled[bucket >> 5] & bit) === 0 ? -1 : buckets[bucket];
      filled[bucket >> 5] |= bit;
      for (; after >= 0 && lots[after] < lot; after = next[after]) before = after;
      next[i] = after;
      if (before < 0) buckets[bucket] = i;
      else next[before] = i;
    }
  }
}

const MAX_REDEALS = 1000;

/** By position: the most copies that a random deck may hold. */
export function randomDeckLimits(cardRules: CardRules, { cards, undealt = [] }: Rules): number[] {
  const limits = cards.map((card) => deckLimit(cardRules, card));
  for (const card of undealt) limits[card] = 0;
  return limits;
}

/** For a dealer that ignores `copies`: each copy over the limit is replaced by a card from another deal. */
function withinLimits(dealer: Dealer, limits: readonly number[], isLegal: (deck: Deck) => boolean): Dealer {
  const held = new Int32Array(limits.length);
  return (random: Random): Deck => {
    let deck: number[] = [];
    let size = 0;
    for (let deals = 0; deals < MAX_REDEALS; deals++) {
      const dealt = dealer(random);
      if (deck.length === 0) {
        held.fill(0);
        size = dealt.length;
      }
      for (const card of dealt) if (deck.length < size && held[card]++ < limits[card]) deck.push(card);
      if (deck.length < size) continue;
      if (isLegal(deck)) return deck;
      deck = [];
    }
    throw new InputError("The cards cannot fill a deck within their copies. Raise some, or add cards.");
  };
}

/** Deals random decks that keep to each card's copies, and hold no cut or undealt card. Throws an InputError. */
function makeDealer(cardRules: CardRules, rules: Rules): Dealer {
  const limits = randomDeckLimits(cardRules, rules);
  const isLimited = (card: Card, at: number): boolean => limits[at] < Infinity && cardRules.isDealt(card);
  if (!rules.cards.some(isLimited)) return cardRules.dealer(rules);
  // The game deals from a set without the cards that are out, so its dealer need not know of them.
  const kept = [...rules.cards.keys()].filter((at) => limits[at] > 0 || !cardRules.isDealt(rules.cards[at]));
  const dealer = cardRules.dealer({ ...rules, cards: kept.map((at) => rules.cards[at]), undealt: [] });
  const dealOne = (random: Random): Deck => dealer(random).map((at) => kept[at]);
  const { pool } = dealer;
  if (pool?.copies.every((count, at) => count <= limits[kept[at]])) {
    const copies = limits.map(() => 0);
    for (const [at, card] of kept.entries()) copies[card] = pool.copies[at];
    return Object.assign(dealOne, { pool: { ...pool, copies } });
  }
  return withinLimits(
    dealOne,
    rules.cards.map((card, at) => (isLimited(card, at) ? limits[at] : Infinity)),
    (deck: Deck): boolean => cardRules.checkDeck(deck, rules) === null,
  );
}

/** One kind of random deck: of one mix of factions, or of the whole set. */
export interface DeckSource {
  /** Places in `Factions.names`. None where every card may share a deck. */
  readonly factions: readonly number[];
  /** By position in the set: the most copies that such a deck may hold. */
  readonly limits: readonly number[];
  readonly dealer: Dealer;
}

/** How random decks are dealt under some rules. */
export interface Dealing {
  /** At least one. Each is as likely as the others. */
  readonly sources: readonly DeckSource[];
  /** The mixes of factions whose cards cannot fill a deck. They are not dealt. */
  readonly unfilled: readonly { readonly name: string; readonly problem: string }[];
  /** The place in `sources` that a seat's dealing stream chooses. With only one, it leaves the stream alone. */
  choose(random: Random): number;
}

const MAX_UNFILLED_SHOWN = 6;

function sourceOf(cardRules: CardRules, rules: Rules, factions: readonly number[]): DeckSource {
  return { factions, limits: randomDeckLimits(cardRules, rules), dealer: makeDealer(cardRules, rules) };
}

/** The source, or why there can be none. */
function sourceOfMix(cardRules: CardRules, rules: Rules, { factions, allows }: Mix): DeckSource | string {
  const undealt = [...(rules.undealt ?? []), ...[...allows.keys()].filter((card) => !allows[card])];
  try {
    const source = sourceOf(cardRules, { ...rules, undealt }, factions);
    // A dealer that is short of cards may deal a short deck, and not throw.
    return cardRules.checkDeck(source.dealer(Seed.from("trial").stream(Stream.deal)), rules) ?? source;
  } catch (error) {
    if (isInputError(error)) return error.message;
    throw error;
  }
}

/** Lots go by name, as cards' do, so that a new faction changes only the decks that it takes. */
function chooserOf(keys: readonly string[]): Dealing["choose"] {
  const tags = keys.map((key) => new Hasher().text(key).finish());
  if (tags.length === 1) return () => 0;
  return (random: Random): number => {
    const [first, second] = [random.word(), random.word()];
    let [chosen, lowest] = [0, Infinity];
    for (let i = 0; i < tags.length; i++) {
      const lot = mix((mix(tags[i] ^ first) + second) | 0) >>> 0;
      if (lot < lowest) [chosen, lowest] = [i, lot];
    }
    return chosen;
  };
}

function unfilledLines(unfilled: Dealing["unfilled"]): string[] {
  const lines = unfilled.slice(0, MAX_UNFILLED_SHOWN).map(({ name, problem }) => `${name}: ${problem}`);
  return unfilled.length > lines.length ? [...lines, `${unfilled.length - lines.length} more like these.`] : lines;
}

function makeDealing(cardRules: CardRules, rules: Rules): Dealing {
  const { names, ofCard } = factionsOf(cardRules, rules);
  const limits = randomDeckLimits(cardRules, rules);
  // A faction with no card to deal would only lend its name to a deck of neutral ones.
  const present = new Set(ofCard.filter((_, card) => limits[card] > 0).flat());
  const mixes = mixesOf(cardRules, rules).filter(({ factions }) => factions.every((each) => present.has(each)));
  if (mixes.length === 0) return { sources: [sourceOf(cardRules, rules, [])], unfilled: [], choose: () => 0 };
  const nameOf = ({ factions }: Mix): string => factions.map((at) => quote(names[at])).join(" with ");
  const tried = mixes.map((each) => sourceOfMix(cardRules, rules, each));
  const sources = tried.filter((source) => typeof source !== "string");
  const unfilled = tried.flatMap((problem, at) =>
    typeof problem === "string" ? { name: nameOf(mixes[at]), problem } : [],
  );
  if (sources.length > 0)
    return {
      sources,
      unfilled,
      choose: chooserOf(sources.map(({ factions }) => factions.map((at) => labelKey(names[at])).join())),
    };
  const rule = `No legal deck exists, as a deck may hold only ${counted(mixes[0].factions.length, "faction")} beside neutral cards.`;
  throw new InputError([rule + factionsHint(rules), ...unfilledLines(unfilled)].join("\n"));
}

const dealings = memo((cardRules: CardRules) => memo((rules: Rules) => makeDealing(cardRules, rules)));

/** Throws an InputError if no legal deck can be dealt. */
export function dealingOf(cardRules: CardRules, rules: Rules): Dealing {
  return dealings(cardRules)(rules);
}

/** Factions that are never dealt, or that look like slips. Throws as `dealingOf` does. */
export function dealingWarnings(cardRules: CardRules, rules: Rules): string[] {
  const unfilled = unfilledLines(dealingOf(cardRules, rules).unfilled);
  return [...unfilled.map((line) => `No random deck is of ${line}`), ...factionSlips(cardRules, rules)];
}

function randomDeck({ sources, choose }: Dealing, random: Random): Deck {
  return sources[choose(random)].dealer(random);
}

/** Deals a random deck to each seat that is not given one. Throws an InputError if the set is too small. */
export function deal<S extends Settings, C extends Card>(
  game: Game<S, C>,
  rules: Rules<S, C>,
  seed: Seed,
  given?: readonly (Deck | null)[],
): Setup<S, C> {
  const decks: Deck[] = [];
  for (let seat = 0; game.cards !== undefined && seat < rules.players; seat++) {
    decks.push(given?.[seat] ?? randomDeck(dealingOf(game.cards, rules), seed.stream(Stream.deal, seat)));
  }
  return { rules, decks, seed };
}
