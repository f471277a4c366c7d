import type { Card, Deck } from "./cards.ts";
import type { Game, Rules, Setup } from "./game.ts";
import { Hasher, mix } from "./hash.ts";
import { type Random, type Seed, Stream } from "./random.ts";
import type { Settings } from "./settings.ts";

/**
 * Cards to deal from. Each copy draws a lot from its ID and the deal alone, and the lowest lots come first.
 * So adding, removing or reordering other rows leaves most decks as they were, and comparisons stay paired.
 */
export class Pool {
  private readonly cards: number[] = [];
  private readonly tags: Int32Array;
  private readonly lots: Int32Array;
  private readonly buckets: Int32Array;
  private readonly next: Int32Array;
  private readonly bucketShift: number;

  /** `members` are positions in `set`. */
  constructor(set: readonly Card[], members: readonly number[], copies = 1) {
    const tags: number[] = [];
    for (const card of members) {
      for (let copy = 0; copy < copies; copy++) {
        this.cards.push(card);
        // Two words, so that no two IDs of a large set share their luck.
        for (const half of [0, 1]) tags.push(new Hasher().int(half).int(copy).text(set[card].id).finish());
      }
    }
    this.tags = Int32Array.from(tags);
    this.lots = new Int32Array(this.cards.length);
    this.next = new Int32Array(this.cards.length);
    this.bucketShift = Math.clz32(this.cards.length | 1) - 1;
    this.buckets = new Int32Array(1 << (31 - this.bucketShift));
  }

  /** The first `count` cards of a random order. */
  draw(random: Random, count: number): number[] {
    const { cards, tags, lots, buckets, next } = this;
    const first = random.word();
    const second = random.word();
    // Lots are spread evenly, so sorted chains in about as many buckets order them in linear time.
    buckets.fill(-1);
    for (let i = 0; i < cards.length; i++) {
      const lot = mix((mix(tags[2 * i] ^ first) + tags[2 * i + 1]) ^ second) >>> 1;
      lots[i] = lot;
      const bucket = lot >> this.bucketShift;
      let before = -1;
      let after = buckets[bucket];
      for (; after >= 0 && lots[after] < lot; after = next[after]) before = after;
      next[i] = after;
      if (before < 0) buckets[bucket] = i;
      else next[before] = i;
    }
    const drawn: number[] = [];
    for (let bucket = 0; bucket < buckets.length && drawn.length < count; bucket++) {
      for (let i = buckets[bucket]; i >= 0 && drawn.length < count; i = next[i]) drawn.push(cards[i]);
    }
    return drawn;
  }
}

const dealers = new WeakMap<Rules, (random: Random) => Deck>();

/** Deals a random deck to each seat that is not given one. Throws an InputError if the set is too small. */
export function deal<S extends Settings, C extends Card>(
  game: Game<S, C>,
  rules: Rules<S, C>,
  seed: Seed,
  given?: readonly (Deck | null)[],
): Setup<S, C> {
  const decks: Deck[] = [];
  for (let seat = 0; game.cards !== undefined && seat < rules.players; seat++) {
    let deck = given?.[seat];
    if (deck === undefined || deck === null) {
      let dealer = dealers.get(rules);
      if (dealer === undefined) {
        dealer = game.cards.dealer(rules);
        dealers.set(rules, dealer);
      }
      deck = dealer(seed.stream(Stream.deal, seat));
    }
    decks.push(deck);
  }
  return { rules, decks, seed };
}
