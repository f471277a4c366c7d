import { randomDeckLimits } from "../core/deal.ts";
import { memo } from "../core/memo.ts";
import type { Random } from "../core/random.ts";
import { kindsOf } from "./arena/kind.ts";
import { type ClashRules, clashCardRules } from "./card-rules.ts";
import { ElixirGauge } from "./elixir/gauge.ts";
import { DECK_SIZE, HAND_SIZE, Hand } from "./elixir/hand.ts";
import { Player } from "./elixir/player.ts";
import { ClashMatch } from "./match.ts";
import { ClashState, type Side } from "./state.ts";
import type { ClashView } from "./view.ts";

const limitsOf = memo((rules: ClashRules): number[] => randomDeckLimits(clashCardRules, rules));

/** The cards that a seat has shown, filled up to a deck at random. */
function guessDeck(shown: readonly number[], rules: ClashRules, random: Random): number[] {
  const { cards } = rules;
  const limits = limitsOf(rules);
  const deck = [...shown];
  const isMirror = (card: number): boolean => cards[card].type === "mirror";
  while (deck.length < DECK_SIZE) {
    const card = random.below(cards.length);
    const fits = limits[card] > 0 && !deck.includes(card) && !(isMirror(card) && deck.some(isMirror));
    if (fits) deck.push(card);
  }
  return deck;
}

/** The hand and then the waiting cards from the top, with whatever is known in its place. */
function guessOrder(view: ClashView, seat: number, rules: ClashRules, random: Random): number[] {
  const { shown } = view.sides[seat];
  const own = seat === view.seat;
  const deck = own && view.deck !== null ? view.deck : guessDeck(shown, rules, random);
  const bottom = shown.slice(rules.settings.draw === "cycle" ? HAND_SIZE - DECK_SIZE : -1);
  const top = own ? [...(view.hand ?? [])] : [];
  if (own && view.next !== null && !bottom.includes(view.next)) top.push(view.next);
  const rest = deck.filter((card) => !top.includes(card) && !bottom.includes(card));
  return [...top, ...random.shuffle(rest), ...bottom];
}

export function guessClash(view: ClashView, rules: ClashRules, random: Random): ClashMatch {
  const kinds = kindsOf(rules.cards);
  const sides = view.sides.map((seen, seat): Side => {
    const deck = guessOrder(view, seat, rules, random);
    const cards = deck.map((card) => kinds[card]);
    const hand = new Hand(cards, { draw: rules.settings.draw, shuffle: false, seed: random.fork() });
    const { lastPlay, shown } = seen;
    const last = lastPlay && {
      card: kinds[shown[shown.length - 1]],
      deployed: kinds[lastPlay.deployed],
      cost: lastPlay.cost,
    };
    return { player: new Player(ElixirGauge.showing(rules.settings, seen), hand, last), deck, shown };
  });
  const state = new ClashState(rules, sides);
  state.arena.restore(rules.cards, view.tick, view.sides, view.shots);
  if (view.winners !== null) state.outcome = { winners: view.winners, length: view.tick, measures: [0] };
  return new ClashMatch(state);
}
