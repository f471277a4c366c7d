import type { Random } from "../core/random.ts";
import { Hand, RANKS, rankOf, SUITS } from "./cards.ts";
import type { FishRules } from "./game.ts";
import { FishMatch } from "./match.ts";
import { FishState } from "./state.ts";
import { end, endingOf } from "./turns.ts";
import type { FishView } from "./view.ts";

/** A place in a hidden hand. `ranks` are the bits of those that fit. */
interface Slot {
  readonly seat: number;
  readonly ranks: number;
}

function unseenCards({ players, hand }: FishView): number[] {
  let booked = 0;
  for (const { books } of players) for (const rank of books) booked |= 1 << rank;
  const cards: number[] = [];
  for (let card = 0; card < RANKS * SUITS; card++) {
    if ((booked & (1 << rankOf(card))) === 0 && !hand?.includes(card)) cards.push(card);
  }
  return cards;
}

/** The known cards first, as they have no choice of rank. */
function hiddenSlots(view: FishView, random: Random): Slot[] {
  const certain: Slot[] = [];
  const open: Slot[] = [];
  view.players.forEach(({ known, unknown }, seat) => {
    if (seat === view.seat) return;
    for (let rank = 0; rank < RANKS; rank++) {
      for (let i = 0; i < known[rank]; i++) certain.push({ seat, ranks: 1 << rank });
    }
    for (const ranks of unknown) open.push({ seat, ranks });
  });
  return certain.concat(random.shuffle(open));
}

/**
 * Gives each card its slot, or none if it stays in the stock. A slot takes the first free card that fits, or else
 * one from another slot, which then looks again: bipartite matching, so it fails only if no deal fits.
 */
function fillSlots(slots: readonly Slot[], cards: readonly number[], players: number): (Slot | undefined)[] {
  const holders = new Array<Slot | undefined>(cards.length).fill(undefined);
  const counts = new Array<number>(players * RANKS).fill(0);
  const tried = new Set<number>();
  const fill = (slot: Slot, steal: boolean): boolean => {
    for (let i = 0; i < cards.length; i++) {
      const holder = holders[i];
      const rank = rankOf(cards[i]);
      if ((holder !== undefined) !== steal || (slot.ranks & (1 << rank)) === 0) continue;
      // Four of a rank would have been laid down.
      if (holder?.seat !== slot.seat && counts[slot.seat * RANKS + rank] === SUITS - 1) continue;
      if (steal && tried.has(i)) continue;
      holders[i] = slot;
      counts[slot.seat * RANKS + rank]++;
      if (holder === undefined) return true;
      tried.add(i);
      counts[holder.seat * RANKS + rank]--;
      if (fill(holder, false) || fill(holder, true)) return true;
      holders[i] = holder;
      counts[slot.seat * RANKS + rank]--;
      counts[holder.seat * RANKS + rank]++;
    }
    return false;
  };
  for (const slot of slots) {
    if (fill(slot, false)) continue;
    tried.clear();
    if (!fill(slot, true)) throw new Error("No deal fits this view of Go Fish. Pass a view as its match gave it.");
  }
  return holders;
}

export function guessFish(view: FishView, rules: FishRules, random: Random): FishMatch {
  const cards = random.shuffle(unseenCards(view));
  const hands = view.players.map((_, seat) => Hand.of(seat === view.seat ? (view.hand ?? []) : []));
  const stock: number[] = [];
  fillSlots(hiddenSlots(view, random), cards, rules.players).forEach((slot, i) => {
    if (slot === undefined) stock.push(cards[i]);
    else hands[slot.seat].add(cards[i]);
  });
  // The cards that no slot could take came early in the order, so it is no longer random.
  const state = new FishState(rules, view, hands, random.shuffle(stock), random.fork());
  const ending = endingOf(state);
  if (ending !== null) end(state, ending);
  return new FishMatch(state);
}
