import { expectEven } from "@deckwright/testing/evenness";
import { times } from "@deckwright/testing/times";
import { describe, expect, it } from "vitest";
import { deal } from "../core/deal.ts";
import { Seed } from "../core/random.ts";
import { createDeck } from "../core/rules.ts";
import { poolOf } from "./decks.ts";
import { duel } from "./game.ts";
import { rulesOf, token } from "./testing/scene.ts";

const plain = (count) => times(count, () => "1: 1/1");

describe("a faulty card is named, with the word", () => {
  it.each([
    ["1/1 gaurd", /"gaurd"/],
    ["1/0", /at least 1 health/],
    ["guard | draw 1", /A spell has no keywords/],
    ["| deal 3 damage", /"deal" is not an effect. Start with "damage", as in "damage 3 any".$/],
    ["| Give a friend +1/+1", /Start with "buff"/],
    ["| seal 2 me", /"seal" is not an effect. Choose from: damage, heal/],
    ["| damge 2 any", /"damge" is not an effect. Did you mean "damage"/],
    ["| damage two any", /"damage two any".*whole number/],
    ["| damage 10001 any", /"10001" is too large/],
    ["| damage 2", /needs a target/],
    ["| damage 2 enemi", /"enemi" is not a target. Did you mean "enemy"/],
    ["| grant floating friend", /"floating" is not a keyword/],
    ["| buff +1 friend", /needs attack and health/],
    ["| destroy any", /creatures only, and "any"/],
    ["| draw 1 me", /"me" is one word too many/],
    ["| summon 1", /needs a card's ID/],
    ["| summon 1 dragon", /has the ID "dragon"/],
    ["| summon 1 odd", /No creature or token has the ID "odd"/],
    ["1/1 | deth: draw 1", /"deth" is not a moment. Did you mean "death"/],
    ["| turn: draw 1", /no "turn:" effects/],
    ["| heal 1 self", /no "self"/],
    ["1/1 | death: heal 1 self", /no "self"/],
    ["| heal 1 friend; damage 1 enemy", /both "friend" and "enemy"/],
    ["| damage 1 opponent; heal 1 friend", /both "friend" and "opponent"/],
    [`| ${"draw 1;".repeat(13)}`, /12 effects at most/],
  ])("%s", (card, words) => {
    expect(() => rulesOf([`odd= ${card}`])).toThrow(new RegExp(`^Card "odd".*${words.source}`));
  });

  it("and all faults come at once", () => {
    expect(() => rulesOf(["| zap 1; heal 1 you", "1/1 | boom"])).toThrow(/"zap".*\n.*"you".*\n.*"c1".*"boom"/);
  });
});

it("reads every other spelling of a keyword", () => {
  const { cards } = rulesOf(["1/1 taunt, haste, divine shield, poisonous, lifesteal, trample", "1/1 Deathtouch"]);
  expect(cards.map(({ keywords }) => keywords.toSorted().join(" "))).toEqual([
    "charge deathtouch guard lifesteal trample ward",
    "deathtouch",
  ]);
});

describe("warnings", () => {
  const warnings = (cards, settings?) => duel.cards.warnings(rulesOf(cards, settings));

  it("name a card dearer than maxMana", () => {
    expect(warnings(["10: 1/1", "giant= 11: 1/1"])).toEqual([
      '"giant" costs 11 and can never be played, as maxMana is 10.',
    ]);
  });

  it("name a card that an empty deck comes before, unless healing could put that off", () => {
    // One turn draws the last card, and four more cost 1 + 2 + 3 + 4 of 15 health.
    const cards = ["5: 1/1", "late= 6: 1/1"];
    expect(warnings(cards, { deckSize: 5 })).toEqual([expect.stringMatching(/^"late".*empty deck/)]);
    expect(warnings([...cards, "1/1 drain"], { deckSize: 5 })).toEqual([]);
    expect(warnings(["late= 10: 1/1", "» Gain 9 mana this turn."], { deckSize: 5, health: 2 })).toEqual([]);
  });

  it("name a spell with no effects, or with no creature to choose", () => {
    expect(warnings(["dud= 1:", "| damage 1 any", "pit= | destroy enemy"])).toEqual([
      expect.stringMatching(/"dud" has no effects/),
      expect.stringMatching(/"pit" can never be played/),
    ]);
    expect(warnings(["| destroy enemy", "| summon 1 rat", token("rat= 1/1")])).toEqual([]);
  });

  it("name a token that nothing brings into play", () => {
    const tokens = ["egg= 0/1 | death: summon 1 hen", "hen= 1/1", "ghost= 1/1 | death: summon 1 ghost"].map(token);
    expect(warnings(["| summon 1 egg", ...tokens])).toEqual([expect.stringContaining('"ghost"')]);
  });
});

describe("dealing", () => {
  it.each([
    [160, 2],
    [30, 2],
    [29, 3],
    [6, 10],
    [1, 60],
  ])("pools %i cards with %i copies", (count, copies) => {
    expect(poolOf(rulesOf([...plain(count), token("rat= 1/1")])).most).toBe(copies);
  });

  it("gives each seat its own pool, without tokens", () => {
    const rules = rulesOf([token("rat= 1/1"), ...plain(3)], { copies: 2, deckSize: 6 }, 6);
    const { decks } = deal(duel, rules, Seed.from("pools"));
    expect(decks.map((deck) => deck.toSorted().join(""))).toEqual(times(6, () => "112233"));
  });

  it("shuffles a chosen deck evenly", () => {
    const rules = rulesOf(plain(5), { deckSize: 5, openingHand: 1 });
    const deck = [0, 1, 2, 3, 4];
    const hand = (index) =>
      duel.start({ rules, decks: [deck, deck], seed: Seed.from("hands").child(index) }).view(0).hand;
    expectEven(
      times(1000, (index) => hand(index).join()),
      20,
    );
  });

  it("refuses what cannot make a deck or a hand", () => {
    const seed = Seed.from("small");
    expect(() => deal(duel, rulesOf(plain(6), { copies: 2 }), seed)).toThrow("cannot fill a deck of 30");
    expect(() => deal(duel, rulesOf(plain(1), { copies: 2 }), seed)).toThrow("1 card with copies=2 cannot");
    expect(() => deal(duel, rulesOf([token("1/1")]), seed)).toThrow("no creature or spell to deal");
    expect(() => createDeck(duel, rulesOf(plain(1)), ["c0"])).toThrow("30 cards, not 1");
    expect(() => rulesOf(plain(1), { laterSeatCards: 7 })).toThrow("larger handLimit");
    expect(() => rulesOf(plain(1), { deckSize: 3 })).toThrow("larger deckSize");
    expect(() => rulesOf(plain(1), { startMana: 11 })).toThrow("above maxMana");
    expect(() => rulesOf(plain(1), {}, 7)).toThrow("2 to 6 players");
  });
});
