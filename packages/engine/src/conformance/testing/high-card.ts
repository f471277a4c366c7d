import { Events } from "../../core/events.ts";
import { hashOf } from "../../core/hash.ts";
import { Stream } from "../../core/random.ts";

const HAND = 3;
const dealHand = (random, size) => Array.from({ length: size }, () => random.below(100));

/** Seats take turns to lay a card from a hidden hand, each worth its value times the round. The highest sum wins. */
export class HighCard {
  events = new Events();

  constructor(state) {
    this.state = state;
  }

  turn() {
    return this.state.laid % this.state.hands.length;
  }

  actions(seat) {
    return this.state.hands[seat].map((_, slot) => slot);
  }

  label(seat, slot) {
    return `Lay ${this.state.hands[seat][slot]}`;
  }

  apply(seat, slot) {
    const { hands, scores } = this.state;
    const [card] = hands[seat].splice(slot, 1);
    scores[seat] += card * (HAND - hands[seat].length);
    this.state.laid++;
    if (this.events.watched) this.events.emit({ type: "laid", audience: null, card });
  }

  view(seat) {
    const { hands, scores, laid } = this.state;
    return { seat, laid, scores, hand: hands[seat] ?? null, sizes: hands.map((hand) => hand.length) };
  }

  copy() {
    return new this.constructor(structuredClone(this.state));
  }

  hash() {
    return hashOf(this.state);
  }

  result() {
    const { hands, scores, laid } = this.state;
    if (laid < HAND * hands.length) return null;
    return { winners: [...scores.keys()].filter((seat) => scores[seat] === Math.max(...scores)), length: laid };
  }
}

/** The game, played by `Kind`: HighCard, or a subclass with a fault. */
export function highCard(Kind = HighCard, changes = {}) {
  return {
    name: "high-card",
    rulesVersion: 1,
    players: { min: 2, max: 5 },
    lengthUnit: "cards",
    maxSteps: ({ players }) => HAND * players,
    start({ rules, seed }) {
      const hands = Array.from({ length: rules.players }, (_, seat) => dealHand(seed.stream(Stream.draw, seat), HAND));
      return new Kind({ hands, scores: hands.map(() => 0), laid: 0 });
    },
    guess({ seat, laid, scores, hand, sizes }, _rules, random) {
      const hands = sizes.map((size, other) => (other === seat ? [...hand] : dealHand(random, size)));
      return new Kind({ hands, scores: [...scores], laid });
    },
    ...changes,
  };
}
