// Ambush: two players hold five secret cards. In each round one lays a card face down and the other answers.
// The stronger card scores the round's number, but a trap beats any card of strength 6 or more.
import {
  type Card,
  Events,
  type Game,
  type GameEvent,
  hashOf,
  InputError,
  type Match,
  Pool,
  type Rules,
  type Settings,
  typeColumn,
} from "deckwright";

const ROUNDS = 5;

/** Cards are positions in `rules.cards`. */
interface State {
  hands: number[][];
  shown: number[][];
  scores: number[];
  faceDown: number | null;
}

export interface AmbushView extends Omit<State, "hands"> {
  seat: number | null;
  hand: number[];
  answering: boolean;
}

export interface AmbushEvent extends GameEvent {
  type: "revealed";
  cards: number[];
  winner: number | null;
  points: number;
}

const beats = (card: Card, other: Card): boolean => strength(card, other) > strength(other, card);
const strength = (card: Card, against: Card): number =>
  card.type === "trap" && (against.attack ?? 0) >= 6 ? 10 : (card.attack ?? 0);

function matchOf(rules: Rules, state: State): Match<AmbushView, AmbushEvent> {
  const { hands, shown, scores } = state;
  const events = new Events<AmbushEvent>();
  return {
    events,
    // The lead alternates.
    turn: () => (shown[0].length + (state.faceDown === null ? 0 : 1)) % 2,
    actions: (seat) => hands[seat].map((_, slot) => slot),
    label: (seat, slot) => `Lay ${rules.cards[hands[seat][slot]].name}`,
    apply(seat: number, slot: number): void {
      const [card] = hands[seat].splice(slot, 1);
      const led = state.faceDown;
      state.faceDown = led === null ? card : null;
      if (led === null) return;
      const cards = seat === 0 ? [card, led] : [led, card];
      for (const each of [0, 1]) shown[each].push(cards[each]);
      const winner = [0, 1].find((each) => beats(rules.cards[cards[each]], rules.cards[cards[1 - each]])) ?? null;
      const points = shown[0].length;
      if (winner !== null) scores[winner] += points;
      if (events.watched) events.emit({ type: "revealed", audience: null, cards, winner, points });
    },
    view: (seat) => ({
      seat,
      hand: seat === null ? [] : hands[seat],
      shown,
      scores,
      answering: state.faceDown !== null,
      faceDown: seat === shown[0].length % 2 ? state.faceDown : null,
    }),
    copy: () =>
      matchOf(rules, {
        ...state,
        hands: hands.map((hand) => [...hand]),
        shown: shown.map((cards) => [...cards]),
        scores: [...scores],
      }),
    hash: () => hashOf(hands, shown, scores, state.faceDown),
    result: () =>
      shown[0].length < ROUNDS
        ? null
        : { winners: [0, 1].filter((seat) => scores[seat] >= scores[1 - seat]), length: ROUNDS },
  };
}

const ambush: Game<Settings, Card, AmbushView, AmbushEvent> = {
  name: "ambush",
  rulesVersion: 1,
  players: { min: 2, max: 2 },
  lengthUnit: "rounds",
  viewFields: { shown: "cards by seat", faceDown: "cards" },
  maxSteps: () => 2 * ROUNDS,
  cards: {
    columns: [
      typeColumn({ beast: [], trap: [] }),
      { key: "attack", header: "A", kind: "number", min: 0, max: 9, whole: true },
    ],
    defaults: [
      ...["Vole", "Stoat", "Heron", "Badger", "Lynx", "Boar", "Elk", "Bear"].map((name, i) => ({
        name,
        attack: i + 1,
      })),
      { name: "Snare", type: "trap", attack: 0 },
      { name: "Pitfall", type: "trap", attack: 3 },
    ],
    build: (row) => ({
      id: row.id,
      name: row.name,
      type: row.word("type", "beast"),
      attack: row.number("attack"),
      cost: null,
      health: null,
    }),
    isDealt: () => true,
    dealer({ cards }) {
      if (cards.length < ROUNDS) throw new InputError(`Ambush needs at least ${ROUNDS} cards.`);
      const pool = new Pool(cards, [...cards.keys()]);
      return (random) => pool.draw(random, ROUNDS);
    },
    checkDeck: (deck) =>
      deck.length === ROUNDS && new Set(deck).size === ROUNDS ? null : `A deck is ${ROUNDS} different cards.`,
  },
  start: ({ rules, decks }) =>
    matchOf(rules, { hands: decks.map((deck) => [...deck]), shown: [[], []], scores: [0, 0], faceDown: null }),
  // The other seat may hold any cards that it has not shown.
  guess({ seat, hand, shown, scores, answering, faceDown }, rules, random) {
    const unseen = [...rules.cards.keys()].filter((card) => !shown[seat === 0 ? 1 : 0].includes(card));
    const theirs = random.shuffle(unseen).slice(0, ROUNDS - shown[0].length);
    const led = answering ? (faceDown ?? theirs.pop() ?? null) : null;
    return matchOf(rules, { hands: seat === 0 ? [hand, theirs] : [theirs, hand], shown, scores, faceDown: led }).copy();
  },
  narrate: ({ cards, winner, points }, rules, names) =>
    `${cards.map((card) => rules.cards[card].name).join(" meets ")}: ${winner === null ? "a tie" : `${names[winner]} scores ${points}`}.`,
};

export default ambush;
