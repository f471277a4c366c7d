// Makes legal decks for any game, knowing only how it deals and what it refuses.
import {
  type CardRules,
  type Deck,
  type DeckSource,
  deckProblem,
  type Game,
  type Random,
  Seed,
  Stream,
} from "@deckwright/engine";
import { baseAmong, membersOf, type Plan, sourcesOf } from "../plan.ts";

/** Random decks that are looked at to learn how many copies a game allows. */
const DECKS_TO_LEARN = 300;
/** Fresh deals to look through for a card that may take a place. */
const MAX_FILLER_DEALS = 20;

export const copiesIn = (deck: Deck, card: number): number => deck.filter((held) => held === card).length;

/** A built deck keeps to the sheet's copies, or else holds no more of a card than a random deck may. */
function limitsOf({ limits, dealer }: DeckSource): number[] {
  const { pool } = dealer;
  if (pool !== undefined) return limits.map((limit, card) => (limit === Infinity ? pool.copies[card] : limit));
  const random = Seed.from("copies").stream(Stream.deal);
  const held = Array.from({ length: DECKS_TO_LEARN }, () => dealer(random)).map((deck) =>
    Math.max(...deck.map((card) => copiesIn(deck, card))),
  );
  return limits.map((limit) => Math.min(limit, Math.max(...held)));
}

/** Builds the decks of one mix of factions. */
export class DeckBuilder {
  /** By position in the set: the most copies in a deck. */
  readonly limits: readonly number[];
  /** The cards that it builds with. Unmodelled ones only fill what these cannot. */
  readonly cards: readonly number[];

  constructor(
    private readonly cardRules: CardRules,
    private readonly plan: Plan,
    readonly source: DeckSource,
  ) {
    this.limits = limitsOf(source);
    this.cards = baseAmong(plan, membersOf(this.limits));
  }

  isLegal(deck: Deck): boolean {
    return deckProblem(this.cardRules, deck, this.plan.rules) === null;
  }

  /** The deck with random cards in the places of these. Null if none will do. */
  without(deck: Deck, cards: readonly number[], random: Random): Deck | null {
    let left = deck;
    for (let deals = 0; deals < MAX_FILLER_DEALS; deals++) {
      for (const filler of random.shuffle([...this.source.dealer(random)])) {
        const slot = left.findIndex((card) => cards.includes(card));
        if (slot < 0) return left;
        if (cards.includes(filler) || copiesIn(left, filler) >= this.limits[filler]) continue;
        if (this.isLegal(left.with(slot, filler))) left = left.with(slot, filler);
      }
    }
    return null;
  }

  /** The legal deck that takes the earliest of these copies. */
  favouring(ranking: readonly number[], random: Random): Deck {
    const deck = [...this.source.dealer(random)];
    const top = ranking.slice(0, deck.length);
    if (top.length === deck.length && this.isLegal(top)) return top;
    // The game has a rule of its own. A dealt deck keeps to it, and so does each step from there.
    let kept = 0;
    for (const card of ranking) {
      if (kept === deck.length) break;
      let slot = deck.indexOf(card, kept);
      if (slot < 0) slot = deck.findIndex((_, at) => at >= kept && this.isLegal(deck.with(at, card)));
      if (slot < 0) continue;
      deck[slot] = deck[kept];
      deck[kept++] = card;
    }
    return deck;
  }
}

/** One for each kind of random deck that the plan deals. */
export function buildersOf(game: Game, plan: Plan): DeckBuilder[] {
  const cardRules = game.cards;
  return cardRules === undefined ? [] : sourcesOf(game, plan).map((source) => new DeckBuilder(cardRules, plan, source));
}
