// The toy game with one more feature each, whose true figures are still known.
import { createRules, Events, type Game, Stream } from "@deckwright/engine";
import { toy } from "@deckwright/testing/games/toy";
import { Batch } from "../batch.ts";
import type { Plan } from "../plan.ts";
import type { Runner } from "../run.ts";

/**
 * A seat draws each copy in its deck half of the time, and plays it with a chance of a tenth of its attack. Lengths
 * are spread up to `longest`.
 */
export function showingCards(longest: number): Game {
  return {
    ...toy,
    start(setup) {
      const match = toy.start(setup);
      const random = setup.seed.stream(Stream.deal, 9);
      const length = 1 + random.below(longest);
      const events = new Events((observer) => {
        const dice = setup.seed.stream(Stream.deal, 8);
        for (const [seat, deck] of setup.decks.entries()) {
          for (const card of deck.filter(() => dice.below(2) === 0)) {
            observer.drew(seat, card);
            if (dice.below(100) < Number(setup.rules.cards[card].attack) * 10) observer.played(seat, card);
          }
        }
      });
      const result = () => match.result() && { ...match.result(), length };
      return { ...match, events, result } as typeof match;
    },
  };
}

/** Decks are of one card, and card i beats card j with a chance of `percents[i][j]`, from either seat. */
export function withMatchups(percents: number[][]): Game {
  return {
    ...toy,
    start(setup) {
      const match = toy.start(setup);
      const [[first], [second]] = setup.decks;
      const winners = [setup.seed.stream(Stream.deal, 9).below(100) < percents[first][second] ? 0 : 1];
      return { ...match, result: () => match.result() && { ...match.result(), winners } } as typeof match;
    },
  };
}

type Stats = { cost: number | null; attack: number | null; health: number | null };

/** Points of win rate. */
export function worthOf({ cost, attack, health }: Stats): number {
  return 2 * ((attack ?? 0) + (health ?? 0)) - 4 * (cost ?? 0);
}

/** Cards have three stats, and are worth `worthOf` them. */
export const statToy: Game = {
  ...toy,
  cards: toy.cards && {
    ...toy.cards,
    band: 3,
    build: (draft) => ({
      id: draft.id,
      name: draft.name,
      type: "card",
      cost: draft.number("cost", 0),
      attack: draft.number("attack", 0),
      health: draft.number("health", 0),
    }),
  },
  start(setup) {
    const cards = setup.rules.cards.map((card) => ({ ...card, attack: worthOf(card) }));
    return toy.start({ ...setup, rules: { ...setup.rules, cards } });
  },
};

/** A deck that holds both of the set's first two cards is worth so many points more. */
export function withCombo(game: Game, points: number): Game {
  return {
    ...game,
    start(setup) {
      const { cards } = setup.rules;
      const bonus = { ...cards[0], cost: 0, attack: game === toy ? points : points / 2, health: 0 };
      const decks = setup.decks.map((deck) => (deck.includes(0) && deck.includes(1) ? [...deck, cards.length] : deck));
      return game.start({ ...setup, rules: { ...setup.rules, cards: [...cards, bonus] }, decks });
    },
  };
}

/** Cards c0, c1, … from their cost, attack and health. */
export function statRules(stats: number[][], deckSize = 2) {
  const cards = stats.map(([cost, attack, health], i) => ({ id: `c${i}`, cost, attack, health }));
  return createRules(statToy, { settings: { deckSize }, cards });
}

/** Plays at once, but claims that a deal takes `msPerDeal`, which sets how a run is cut into ranges. */
export function runnerOf(game: Game, lanes = 1, msPerDeal = 0.01): Runner {
  return {
    lanes,
    play: async (plan: Plan, range) => ({ ...new Batch(game, plan).playRange(range), busyMs: msPerDeal * range.count }),
  };
}
