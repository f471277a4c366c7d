import { illegal, type Refusal } from "../../core/act.ts";
import { InputError, requireWhole } from "../../core/input.ts";
import { ElixirGauge, type GaugeOptions, MAX_ELIXIR } from "./gauge.ts";
import { HAND_SIZE, Hand, type HandOptions } from "./hand.ts";

export interface ElixirCard {
  readonly title: string;
  /** Null for a mirror, whose cost follows the last card. */
  readonly cost: number | null;
}

export interface Play<C> {
  readonly card: C;
  /** The card itself, or the one that a mirror repeats. */
  readonly deployed: C;
  readonly cost: number;
}

export const ONE_MIRROR = "A deck holds one mirror at most.";

export function card(title: string, cost: number): ElixirCard {
  return { title, cost: requireWhole(`The cost of ${title}`, cost, 0, MAX_ELIXIR) };
}

export function mirror(title = "Mirror"): ElixirCard {
  return { title, cost: null };
}

/** What a card costs after the given last play. */
export function costAfter(card: ElixirCard, last: { readonly cost: number } | null): number | null {
  return card.cost ?? (last === null ? null : last.cost + 1);
}

/** A gauge and a hand, and the rules that join them. */
export class Player<C extends ElixirCard = ElixirCard> {
  constructor(
    readonly gauge: ElixirGauge,
    readonly hand: Hand<C>,
    private last: Play<C> | null = null,
  ) {}

  /** What a mirror would repeat. */
  get lastPlay(): Play<C> | null {
    return this.last;
  }

  /** What the card in the slot costs now; null for a mirror with nothing to repeat. */
  cost(slot: number): number | null {
    return costAfter(this.hand.cards[requireWhole("A slot", slot, 0, HAND_SIZE - 1)], this.last);
  }

  /** Why the card in the slot cannot be laid now, or null. */
  check(slot: number): Refusal | null {
    if (!Number.isInteger(slot) || slot < 0 || slot >= HAND_SIZE)
      return illegal(`Slots run from 0 to ${HAND_SIZE - 1}.`);
    const cost = this.cost(slot);
    if (cost === null)
      return { code: "NOTHING_TO_MIRROR", message: "Lay another card first: a mirror repeats your last." };
    if (cost <= this.gauge.elixir) return null;
    return { code: "NOT_ENOUGH_ELIXIR", message: `That card costs ${cost} elixir, and you have ${this.gauge.elixir}.` };
  }

  /** Pays for the card in the slot and draws. A refusal, told by its `code`, changes nothing. */
  lay(slot: number): Play<C> | Refusal {
    const refusal = this.check(slot);
    if (refusal !== null) return refusal;
    const cost = this.cost(slot) as number;
    const card = this.hand.play(slot);
    this.gauge.spend(cost);
    this.last = { card, deployed: card.cost === null && this.last !== null ? this.last.deployed : card, cost };
    return this.last;
  }

  copy(): Player<C> {
    return new Player(this.gauge.copy(), this.hand.copy(), this.last);
  }
}

/** A player with a checked deck: eight cards of different titles, one mirror at most. */
export function createPlayer<C extends ElixirCard>(
  deck: readonly C[],
  options: GaugeOptions & HandOptions = {},
): Player<C> {
  const titles = new Set<string>();
  for (const { title, cost } of deck) {
    if (titles.has(title)) throw new InputError(`A deck cannot hold ${title} twice.`);
    titles.add(title);
    if (cost !== null) requireWhole(`The cost of ${title}`, cost, 0, MAX_ELIXIR);
  }
  if (deck.filter(({ cost }) => cost === null).length > 1) throw new InputError(ONE_MIRROR);
  return new Player(new ElixirGauge(options), new Hand(deck, options));
}
