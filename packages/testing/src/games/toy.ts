// A game of one move a seat, whose winner is drawn with chances that are linear in the decks, so true effects are known.
import { createRules, type Game, Hasher, Pool, Stream, statColumns, wholeSetting } from "@deckwright/engine";

/** Points of win rate that the first seat, and a seat that tries, gain over the mean of the others. */
export const FIRST_SEAT_POINTS = 5;
export const TRYING_POINTS = 8;

/** A card's attack is its worth in points. */
export const toy: Game = {
  name: "toy",
  rulesVersion: 1,
  players: { min: 2, max: 7 },
  settings: {
    deckSize: wholeSetting(3, 1, 30, "Cards in a deck"),
    copies: wholeSetting(1, 1, 4, "Copies of each card to deal from"),
    drawPercent: wholeSetting(0, 0, 100, "Matches that all seats share"),
    throwPercent: wholeSetting(0, 0, 100, "Matches that throw"),
  },
  cards: {
    columns: [...statColumns({ cost: 9, attack: 50, health: 9 }), { key: "token", kind: "flag" }],
    build: (draft) => ({
      id: draft.id,
      name: draft.name,
      type: draft.flag("token", false) ? "token" : "card",
      cost: null,
      attack: draft.number("attack", 0),
      health: null,
    }),
    isDealt: (card) => card.type === "card",
    dealer({ cards, settings }) {
      const members = [...cards.keys()].filter((card) => cards[card].type === "card");
      const pool = new Pool(cards, members, Number(settings.copies));
      return (random) => pool.draw(random, Number(settings.deckSize));
    },
    checkDeck: (deck, { settings }) => (deck.length === settings.deckSize ? null : "The deck has the wrong size."),
  },
  bots: [{ name: "trying", choose: () => 1 }],
  lengthUnit: "moves",
  endings: { lot: { label: "lot" }, truce: { label: "truce", warning: "Most matches ended in a truce." } },
  measures: [{ key: "effort", label: "Effort", scale: 10 }],
  maxSteps: ({ players }) => players,
  start({ rules: { players, settings, cards }, decks, seed }) {
    const random = seed.stream(Stream.effects);
    if (random.below(100) < Number(settings.throwPercent)) throw new Error("The table fell over.");
    const truce = random.below(100) < Number(settings.drawPercent);
    const lot = random.below(1_000_000) / 10_000;
    const moves: number[] = [];

    function winner(): number {
      const worth = decks.map((deck, seat) =>
        deck.reduce((sum, card) => sum + Number(cards[card].attack), moves[seat] * TRYING_POINTS),
      );
      worth[0] += FIRST_SEAT_POINTS;
      const all = worth.reduce((sum, points) => sum + points);
      let passed = 0;
      return worth.findIndex((points, seat) => {
        passed += 100 / players + points - (all - points) / (players - 1);
        return lot < passed || seat === players - 1;
      });
    }

    return {
      turn: () => moves.length,
      actions: () => [0, 1],
      label: (_, action) => (action === 1 ? "try" : "rest"),
      apply: (_, action) => void moves.push(action),
      view: () => null,
      copy() {
        throw new Error("The lab copies no match.");
      },
      hash: () =>
        new Hasher()
          .int(lot * 10_000)
          .ints(moves)
          .finish(),
      result: () =>
        moves.length < players
          ? null
          : {
              winners: truce ? [...decks.keys()] : [winner()],
              length: players,
              ending: truce ? "truce" : "lot",
              measures: [5 * moves.filter((move) => move === 1).length],
            },
    };
  },
};

/** Cards c0, c1, … with these worths. */
export function toyCards(worths: number[]) {
  return worths.map((attack, i) => ({ id: `c${i}`, attack }));
}

export function toyRules(worths: number[], players = 2, settings = {}) {
  return createRules(toy, { players, settings, cards: toyCards(worths) });
}
