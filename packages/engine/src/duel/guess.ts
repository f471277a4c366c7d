import type { Random } from "../core/random.ts";
import { type DuelRules, poolOf } from "./cards.ts";
import { compile } from "./kind.ts";
import { DuelMatch } from "./match.ts";
import { Player } from "./player.ts";
import { DuelState } from "./state.ts";
import type { DuelView, PlayerView } from "./view.ts";

/** Cards that the player could still hold: from the pool of a random deck, less the copies that have been seen. */
function unseenCards(seen: PlayerView, rules: DuelRules, random: Random): number[] {
  const { members, copies, most } = poolOf(rules);
  const taken = new Uint16Array(rules.cards.length);
  for (const card of seen.graveyard) taken[card]++;
  for (const { card } of seen.board) taken[card]++;
  const cards: number[] = [];
  const wanted = seen.handSize + seen.deckSize;
  // A chosen deck need not fit the pool, so after enough misses any card will do.
  for (let misses = 0; cards.length < wanted; ) {
    const card = random.pick(members);
    if (random.below(most) < most - copies[card] + taken[card] && misses++ < 20 * wanted) continue;
    taken[card]++;
    cards.push(card);
  }
  return cards;
}

export function guessDuel(view: DuelView, rules: DuelRules, random: Random): DuelMatch {
  const { kinds } = compile(rules.cards);
  let nextCreatureId = 0;
  const players = view.players.map((seen, seat) => {
    const own = seat === view.seat;
    const deck = own ? [...(view.deck ?? [])] : unseenCards(seen, rules, random);
    const hand = own ? [...(view.hand ?? [])] : deck.splice(0, seen.handSize);
    for (const { id } of seen.board) nextCreatureId = Math.max(nextCreatureId, id + 1);
    return new Player(seat, seen.maxHealth, deck, hand, random.fork()).resemble(seen, kinds);
  });
  const state = new DuelState(rules, players, random.fork()).resume(view);
  state.nextCreatureId = nextCreatureId;
  if (view.winners !== null) state.outcome = { winners: view.winners, length: view.turnNumber, measures: [0] };
  return new DuelMatch(state);
}
