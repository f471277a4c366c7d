import { expectEven } from "@deckwright/testing/evenness";
import { runs } from "@deckwright/testing/games/clash";
import { times } from "@deckwright/testing/times";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ElixirGauge, Hand } from "./index.ts";

const DECK = [0, 1, 2, 3, 4, 5, 6, 7];
const slots = fc.array(fc.nat(3), { minLength: 12, maxLength: 40 });

test("rules 1 to 3: elixir is whole and in range, and all that is earned is held, spent or leaked", () => {
  const steps = fc.array(fc.tuple(fc.nat(10_000), fc.nat(40), fc.nat(12)), { maxLength: 30 });
  const check = (maxElixir: number, elixirMs: number, script: number[][]) => {
    const gauge = new ElixirGauge({ maxElixir, elixirMs, startElixir: 0 });
    let [earned, spent] = [0, 0];
    for (const [hundredths, ticks, cost] of script) {
      gauge.setSpeed(hundredths / 100);
      times(ticks, () => gauge.tick());
      earned += (ticks * 50 * hundredths) / 100 / elixirMs;
      if (gauge.spend(cost)) spent += cost;
      expect(Number.isInteger(gauge.elixir) && gauge.elixir >= 0 && gauge.elixir <= maxElixir).toBe(true);
      expect(gauge.elixir + gauge.progress + gauge.leaked + spent).toBeCloseTo(earned, 6);
    }
  };
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 100 }), fc.integer({ min: 1, max: 60_000 }), steps, check),
    runs(100),
  );
});

test("rule 2: time cut into any pieces, fractions of a millisecond too, loses nothing", () => {
  const check = (parts: number, pieces: number[]) => {
    const gauge = new ElixirGauge({ maxElixir: 100, startElixir: 0 });
    const total = pieces.reduce((sum, piece) => sum + piece, 0);
    for (const piece of [...pieces, 50_000 * parts - total]) gauge.advance(piece / parts);
    expect([gauge.elixir, gauge.progress]).toEqual([50, 0]);
  };
  fc.assert(fc.property(fc.integer({ min: 1, max: 144 }), fc.array(fc.nat(999), { maxLength: 50 }), check), runs(200));
});

test("rules 7 and 8: the hand is always 4 different cards, and a draw comes from outside it", () => {
  const check = (draw: "cycle" | "random", seed: string, plays: number[]) => {
    const hand = new Hand(DECK, { draw, seed });
    for (const slot of plays) {
      const before = [...hand.cards];
      expect(hand.play(slot)).toBe(before[slot]);
      expect(DECK.filter((card) => !before.includes(card))).toContain(hand.cards[slot]);
      expect(hand.cards).toEqual(before.with(slot, hand.cards[slot]));
      expect(new Set(hand.cards).size).toBe(4);
    }
  };
  fc.assert(fc.property(fc.constantFrom("cycle", "random"), fc.string(), slots, check), runs(40));
});

test("rule 8: random draws are even, whatever was drawn before", () => {
  const hand = new Hand(DECK, { draw: "random" });
  const rank = (slot: number) => {
    const outside = DECK.filter((card) => !hand.cards.includes(card));
    hand.play(slot);
    return outside.indexOf(hand.cards[slot]);
  };
  expectEven(
    times(8000, (i) => `${rank(i % 4)}${rank(0)}`),
    16,
  );
});

test("rule 9: the order loops, so a laid card is drawn four plays later", () => {
  const check = (seed: string, plays: number[]) => {
    const hand = new Hand(DECK, { seed });
    const log = plays.map((slot) => ({ next: hand.next, laid: hand.play(slot), drawn: hand.cards[slot] }));
    expect(log.map(({ drawn }) => drawn)).toEqual(log.map(({ next }) => next));
    expect(log.slice(4).map(({ drawn }) => drawn)).toEqual(log.slice(0, -4).map(({ laid }) => laid));
  };
  fc.assert(fc.property(fc.string(), slots, check), runs(100));
});
