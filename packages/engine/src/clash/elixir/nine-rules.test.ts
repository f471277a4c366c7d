import { times } from "@deckwright/testing/times";
import { describe, expect, test } from "vitest";
import { card, createPlayer, ElixirGauge, formatGauge, InputError, mirror } from "./index.ts";

const deck = [..."ABCDEFGH"].map((title, i) => card(title, [3, 6, 10, 0, 1, 1, 1, 1][i]));
const withMirror = deck.with(3, mirror("M"));
const player = (cards = deck, options = {}) => createPlayer(cards, { shuffle: false, ...options });
const titles = ({ hand }) => hand.cards.map(({ title }) => title).join("");

function after(gauge: ElixirGauge, ticks: number): number {
  times(ticks, () => gauge.tick());
  return gauge.elixir;
}

describe("rule 1: elixir is a whole number from 0 to 10", () => {
  test("it starts at 5 and stops at 10", () => {
    const gauge = new ElixirGauge();
    expect([gauge.elixir, after(gauge, 1000)]).toEqual([5, 10]);
  });

  test("it reaches 0 and goes no lower", () => {
    const gauge = new ElixirGauge();
    expect([gauge.spend(5), gauge.spend(1), gauge.elixir]).toEqual([true, false, 0]);
  });

  test.each([{ startElixir: 11 }, { startElixir: 1.5 }, { maxElixir: 0 }, { elixirMs: 0 }])("%o is refused", (bad) => {
    expect(() => new ElixirGauge(bad)).toThrow(`${Object.keys(bad)[0]} must be a whole number`);
  });
});

describe("rule 2: one elixir a second", () => {
  test("5 after 19 ticks and 6 after 20", () => {
    const gauge = new ElixirGauge();
    expect([after(gauge, 19), after(gauge, 1)]).toEqual([5, 6]);
  });

  test("time spent full leaks, and the next elixir takes a whole period", () => {
    const gauge = new ElixirGauge();
    after(gauge, 130);
    gauge.spend(4);
    expect([gauge.leaked, after(gauge, 19), after(gauge, 1)]).toEqual([1.5, 6, 7]);
  });
});

describe("rule 3: the speed can change", () => {
  test("a change keeps the fraction: half at speed 1, the rest in 5 ticks at speed 2", () => {
    const gauge = new ElixirGauge();
    after(gauge, 10);
    gauge.setSpeed(2);
    expect([after(gauge, 4), after(gauge, 1), after(gauge, 9), after(gauge, 1)]).toEqual([5, 6, 6, 7]);
  });

  test.each([
    [3, 200, 30],
    [0.01, 2000, 1],
    [0.29, 2000, 29],
  ])("speed %d does not drift: %i ticks give exactly %i", (speed, ticks, elixir) => {
    const gauge = new ElixirGauge({ maxElixir: 100, startElixir: 0 });
    gauge.setSpeed(speed);
    expect([after(gauge, ticks - 1), after(gauge, 1), gauge.progress]).toEqual([elixir - 1, elixir, 0]);
  });

  test("a gauge used alone keeps its speed past a minute", () => {
    expect(after(new ElixirGauge({ maxElixir: 100, startElixir: 0 }), 1400)).toBe(70);
  });

  test.each([-1, 100.01, 1.005, Number.NaN])("speed %d is refused", (speed) => {
    expect(() => new ElixirGauge().setSpeed(speed)).toThrow(InputError);
  });
});

test("rule 4: the gauge can be shown in the console", () => {
  const gauge = new ElixirGauge();
  gauge.advance(750);
  expect(formatGauge(gauge)).toBe("[███████████▌        ]  5/10 x1");
  gauge.advance(9000);
  expect(formatGauge(gauge)).toBe("[████████████████████] 10/10 x1");
});

describe("rule 5: a card has a title and a cost", () => {
  test("laying takes the cost at once", () => {
    const me = player();
    expect(me.lay(0)).toMatchObject({ card: { title: "A", cost: 3 }, cost: 3 });
    expect(me.gauge.elixir).toBe(2);
  });

  test("with too little elixir it is refused, and nothing changes", () => {
    const me = player();
    expect(me.lay(1)).toMatchObject({ code: "NOT_ENOUGH_ELIXIR" });
    expect([me.gauge.elixir, titles(me), me.lastPlay]).toEqual([5, "ABCD", null]);
  });
});

describe("rule 6: the mirror", () => {
  test("it has no cost and is refused until a card is laid", () => {
    const me = player(withMirror);
    expect([me.cost(3), me.lay(3)]).toMatchObject([null, { code: "NOTHING_TO_MIRROR" }]);
  });

  test("it costs one more than the last card, and deploys that", () => {
    const me = player(withMirror, { startElixir: 10 });
    me.lay(0);
    expect(me.lay(3)).toEqual({ card: withMirror[3], deployed: deck[0], cost: 4 });
    expect(me.gauge.elixir).toBe(3);
  });

  test("after a 10 it costs 11, and waits", () => {
    const me = player(withMirror, { startElixir: 10 });
    me.lay(2);
    me.gauge.advance(60_000);
    expect([me.cost(3), me.lay(3)]).toMatchObject([11, { code: "NOT_ENOUGH_ELIXIR" }]);
    me.lay(0);
    expect(me.cost(3)).toBe(4);
  });

  test("a deck holds one at most", () => {
    expect(() => player(withMirror.with(0, mirror("N")))).toThrow("one mirror at most");
  });
});

test("rule 7: the drawn card takes the slot of the laid one, at once", () => {
  const me = player();
  me.lay(3);
  me.lay(0);
  expect(titles(me)).toBe("FBCE");
});

describe("rule 8: a deck is 8 different cards", () => {
  test("any other deck is refused", () => {
    expect(() => player(deck.slice(1))).toThrow("8 cards, not 7");
    expect(() => player(deck.with(7, card("A", 1)))).toThrow("A twice");
  });

  test("with random draws there is no next card", () => {
    expect(player(deck, { draw: "random" }).hand.next).toBeNull();
  });
});

describe("rule 9: the deck cycles", () => {
  test("the laid card goes to the bottom, and the next card is seen", () => {
    const { hand } = player();
    expect(times(6, () => `${hand.next?.title}${hand.play(1).title}`).join(" ")).toBe("EB FE GF HG BH EB");
  });

  test("the shuffle follows the seed", () => {
    const [a, again, b] = ["a", "a", "b"].map((seed) => titles(createPlayer(deck, { seed })));
    expect(again).toBe(a);
    expect(b).not.toBe(a);
  });
});
