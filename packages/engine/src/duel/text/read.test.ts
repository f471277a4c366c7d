import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { DuelCard } from "../card.ts";
import { describeTree } from "./describe.ts";
import { CREATURE_EXAMPLES, SPELL_EXAMPLES } from "./examples.ts";
import { textReader } from "./read.ts";

const card = (name, type, text, more = {}): DuelCard => ({
  ...{ id: name.toLowerCase(), name, type, cost: 1, attack: 1, health: 1, keywords: [], effects: "", text },
  ...more,
});
const SET = [
  card("Heron", "creature", "", { tribe: "Bird" }),
  card("Barbs X", "keyword", "Whenever this takes damage, deal X damage to the enemy hero."),
  card("Echoing", "keyword", "Echoing"),
];
const reader = textReader(SET);
const read = (text, type = "spell") => reader(card("Old Miller", type, text));
const said = (tree) => describeTree(tree, () => "Heron");

test("a sentence gives the tree that it says", () => {
  const filter = { noun: "creature", side: "enemy", traits: [{ is: "tribe", tribe: "Bird", not: true }] };
  const actions = [
    { do: "damage", to: { pick: "chosen" }, amount: 2 },
    { do: "if", condition: { if: "it survives" }, actions: [{ do: "freeze", to: { pick: "chosen" } }] },
  ];
  expect(read("Deal two damage to an enemy non-Bird minion. If it survives, freeze it.")).toEqual({
    tree: { keywords: [], abilities: [{ kind: "play", modes: [{ choice: filter, actions }] }] },
    unread: [],
  });
});

test.each([
  ["creature", "Battlecry: Deal 2 damage.", "When Old Miller enters the battlefield, it deals 2 damage to any target."],
  ["creature", "Deathrattle: Summon a 1/1 Moth with Charge.", "When this dies, create a 1/1 Moth token with haste."],
  ["creature", "Your other Birds have +1/+1.", "Other Birds you control get +1/+1."],
  [
    "creature",
    "<b>Taunt</b> <i>(It must be hit first.)</i>\n<b>Barbs 2</b>",
    "Guard. When this takes damage, deal 2 damage to your opponent.",
  ],
  ["spell", "Give a minion +3 Attack this turn.", "TARGET CREATURE GETS +3 POWER UNTIL END OF TURN"],
  ["spell", "Restore $3 Health to your hero.", "You gain three life."],
  ["spell", "Choose One - Draw a card; or Gain 2 Armor.", "Choose one — • Draw a card. • Gain 2 armour."],
])("both dialects give one tree: %s, %s", (type, one, other) => {
  expect(read(one, type).unread).toEqual([]);
  expect(read(other, type)).toEqual(read(one, type));
});

test.each([
  ["spell", "Deal 2 damage to a creature twice.", "twice", /nearest wording.*damage/],
  ["spell", "Summon a Gryphon.", "Gryphon", /nearest/],
  ["spell", "Destroy it.", "Destroy it", /what "it" refers to/],
  ["spell", "Freeze a creature and silence a creature.", "Freeze a creature and silence a creature", /only one target/],
  ["spell", "Silence the enemy hero.", "Silence the enemy hero", /cannot be done to a player/],
  [
    "spell",
    "Deal 1 damage and draw a card. Combo: Deal 2 instead.",
    "Combo: Deal 2 instead",
    /what "instead" replaces/,
  ],
  ["creature", "Draw a card.", "Draw a card", /Say when/],
  ["creature", "Deathrattle: Deal 2 damage.", "Deathrattle: Deal 2 damage", /chooses only while playing/],
  ["creature", "Echoing", "Echoing", /nested 3 deep/],
])("what is not wholly understood is not played: %s, %s", (type, text, words, advice) => {
  expect(read(text, type)).toEqual({
    tree: { keywords: [], abilities: [] },
    unread: [{ words, advice: expect.stringMatching(advice) }],
  });
});

describe("a tree that is said and read back is the same", () => {
  const examples = [
    ...SPELL_EXAMPLES.map((text) => [text, "spell"]),
    ...CREATURE_EXAMPLES.map((text) => [text, "creature"]),
  ];

  test.each(examples)("%s", (text, type) => {
    const reading = read(text, type);
    expect(reading.unread).toEqual([]);
    expect(read(said(reading.tree), type)).toEqual(reading);
  });

  test("for any few examples together that can be read", () => {
    const headings = ["Battlecry: ", "Deathrattle: ", "At the end of your turn, ", "Whenever a Bird dies, "];
    const texts = fc
      .array(fc.constantFrom(...SPELL_EXAMPLES), { minLength: 1, maxLength: 3 })
      .map((list) => list.join(" "));
    let understood = 0;
    fc.assert(
      fc.property(fc.constantFrom("", ...headings), texts, (heading, text) => {
        const type = heading === "" ? "spell" : "creature";
        const reading = read(heading + text, type);
        if (reading.unread.length > 0) return;
        understood++;
        expect(read(said(reading.tree), type), said(reading.tree)).toEqual(reading);
      }),
      { seed: 1, numRuns: 600 },
    );
    expect(understood).toBeGreaterThan(150);
  });
});

test("no jumble of the grammar's own words makes it throw", () => {
  const words = [...SPELL_EXAMPLES, ...CREATURE_EXAMPLES].flatMap((text) => text.split(" "));
  const jumble = fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 12 });
  fc.assert(
    fc.property(fc.constantFrom(...SPELL_EXAMPLES), fc.nat(8), jumble, (example, kept, rest) => {
      const { tree, unread } = read([...example.split(" ").slice(0, kept), ...rest].join(" "));
      if (unread.length > 0) expect(tree.abilities).toEqual([]);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
