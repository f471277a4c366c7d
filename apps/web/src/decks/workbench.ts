// What a deck may take of a set, a card at a time.
import {
  broughtLimit,
  type CardRules,
  counted,
  deal,
  deckLimit,
  factionProblem,
  type Game,
  type Rules,
  Seed,
} from "@deckwright/engine";

export class Workbench {
  /** The cards in a full deck. */
  readonly size: number;
  /** The positions of the cards that a deck may hold, the cheapest first. */
  readonly offered: readonly number[];
  private readonly cardRules: CardRules;
  private readonly positions: ReadonlyMap<string, number>;

  /** Throws an InputError if the set cannot fill a deck. */
  constructor(
    readonly game: Game,
    readonly rules: Rules,
  ) {
    const { cards } = rules;
    const costOf = (card: number): number => cards[card].cost ?? Number.MAX_SAFE_INTEGER;
    this.cardRules = game.cards as CardRules;
    this.size = deal(game, rules, Seed.from("size")).decks[0].length;
    this.offered = [...cards.keys()]
      .filter((card) => deckLimit(this.cardRules, cards[card]) > 0)
      .sort((a, b) => costOf(a) - costOf(b) || cards[a].name.localeCompare(cards[b].name));
    this.positions = new Map(this.offered.map((card) => [cards[card].id, card]));
  }

  /** Without the IDs that the set lacks. */
  positionsOf(ids: readonly string[]): number[] {
    return ids.flatMap((id) => this.positions.get(id) ?? []);
  }

  has(id: string): boolean {
    return this.positions.has(id);
  }

  isOfOtherFaction(ids: readonly string[], card: number): boolean {
    return factionProblem(this.cardRules, [...this.positionsOf(ids), card], this.rules) !== null;
  }

  /** Why the deck cannot take one more of the card, or null. */
  obstacle(ids: readonly string[], card: number): string | null {
    const { cardRules, rules } = this;
    const deck = this.positionsOf(ids);
    // A game without a pool of copies deals different cards.
    const limit = broughtLimit(cardRules, rules, card) ?? 1;
    if (deck.filter((held) => held === card).length >= limit) {
      return `A deck may hold ${counted(limit, "copy", "copies")} of ${rules.cards[card].name}.`;
    }
    if (this.isOfOtherFaction(ids, card)) {
      return `${rules.cards[card].name} is not of this deck's faction.`;
    }
    return ids.length >= this.size ? "The deck is full. Take a card out first." : null;
  }
}
