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
  ["spell", "Deal 2 damage to a creature gently.", "gently", /nearest wording.*damage/],
  ["spell", "Summon a Gryphon.", "Gryphon", /the sheet must have it/],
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

test.each([
  [
    "spell",
    "Deal 2 damage to a creature and draw a card if it dies.",
    "Deal 2 damage to a creature. If it dies, draw a card.",
  ],
  [
    "spell",
    "If you control a Bird, draw a card. It costs (1) less.",
    "If you control a Bird, draw a card and it costs (1) less.",
  ],
  [
    "spell",
    "Freeze a creature. If it was already frozen, destroy it.",
    "Freeze a creature. If it is frozen, destroy it instead.",
  ],
  [
    "spell",
    "Give a creature +1 attack this turn. Combo: +3 attack instead.",
    "Give a creature +1 attack this turn. Combo: +3 attack this turn instead.",
  ],
  ["spell", "Both players draw 2 cards and gain 1 armour.", "Each player draws 2 cards. Each player gains 1 armour."],
  ["spell", "Your opponent draws a card and gain 1 armour.", "Your opponent draws a card. You gain 1 armour."],
  ["spell", "Your creatures gain rush and draw a card.", "Give your creatures rush. Draw a card."],
  ["spell", "Summon a 1/1 Moth for each enemy creature.", "For each enemy creature, summon a 1/1 Moth."],
  [
    "spell",
    "Deal 1 to each creature and each player.",
    "Deal 1 damage to all creatures. Deal 1 damage to all players.",
  ],
  [
    "spell",
    "Deal 1 damage to a random enemy twice.",
    "Deal 1 damage to a random enemy. Deal 1 damage to a random enemy.",
  ],
  ["spell", "Deal X damage, where X is the number of Birds you control.", "Deal 1 damage for each friendly Bird."],
  ["spell", "Create two 1/1 white and blue Moth creature tokens.", "Summon two 1/1 Moths."],
  ["spell", "Put a -1/-1 counter on target creature.", "Give a minion -1/-1."],
  ["spell", "Increase a unit's power by 2.", "Give a minion +2 Attack."],
  ["spell", "Gain 3 health.", "Heal yourself for 3."],
  ["spell", "Sacrifice a creature to draw 2.", "Destroy a friendly creature. Draw 2 cards."],
  [
    "spell",
    "Secret: When your hero is attacked, freeze the attacker.",
    "Secret: When a character attacks you, freeze it.",
  ],
  ["creature", "Battlecry: Gain +1 attack and +1 health for each Bird.", "Battlecry: Gain +1/+1 for each Bird."],
  ["creature", "When this enters or dies, draw a card.", "Battlecry: Draw a card. Deathrattle: Draw a card."],
  ["creature", "Draws a card whenever you cast a spell.", "Whenever you cast a spell, draw a card."],
  ["creature", "End of turn: +1/+1", "At the end of your turn, gain +1/+1."],
  [
    "creature",
    "When your opponent plays a creature, deal 1 damage to them.",
    "When an enemy creature is played, deal 1 damage to its owner.",
  ],
  [
    "creature",
    "When this damages an opponent, put a +1/+1 counter on it.",
    "When this deals damage to the enemy hero, gain +1/+1.",
  ],
  ["creature", "Flying\nOn death, draw a card\nLifelink", "Flying, lifesteal. Deathrattle: Draw a card."],
  ["creature", "Battlecry: Deal 2\ndamage.", "Battlecry: Deal 2 damage."],
  ["creature", "Can't attack unless you control another Bird.", "This can't attack while you control no other Birds."],
  ["creature", "Your spells deal 1 extra damage.", "Spell Damage +1"],
  ["spell", "Gain 2 armour. Combo: Gain 5 instead.", "Gain 2 armour. Combo: Gain 5 armour instead."],
  ["spell", "Summon a 1/1 Moth. Combo: Summon 3 instead.", "Summon a 1/1 Moth. Combo: Summon three 1/1 Moths instead."],
  [
    "spell",
    "Hit a unit for 2. If it's a Bird, deal 3 more.",
    "Deal 2 damage to a unit. If it's a Bird, deal 5 instead.",
  ],
  ["spell", "Drain 3 life from the enemy leader.", "Your opponent loses 3 life. You gain 3 life."],
  ["spell", "Do 1 damage to all units except Birds.", "Deal 1 damage to all non-Bird creatures."],
  ["spell", "Freeze all units and both players.", "Freeze all creatures and each player."],
  ["spell", "Destroy a unit with attack above 3.", "Destroy a creature with 4 or more attack."],
  ["spell", "Destroy the cheapest enemy unit.", "Destroy the enemy creature with the lowest cost."],
  ["spell", "Sacrifice a unit. If you do, draw 2.", "Destroy a friendly creature to draw 2 cards."],
  ["spell", "+1/+2 to an ally.", "Give a friendly creature +1/+2."],
  ["spell", "Target creature becomes a 2/2.", "Set a creature's attack and health to 2."],
  ["spell", "Make your opponent discard a random card.", "Your opponent discards a random card."],
  ["spell", "An enemy unit can't attack next turn.", "An enemy creature can't attack until your next turn."],
  ["creature", "Upon death, if you're below 9 health, draw 1.", "Deathrattle: If you have 8 or less health, draw 1."],
  ["creature", "While this is in play, your Birds have rush.", "Your Birds have rush."],
  ["creature", "Freezes any unit it damages.", "Whenever this damages a creature, freeze that creature."],
])("words bind as a player expects: %s, %s", (type, one, other) => {
  expect(read(other, type).unread).toEqual([]);
  expect(read(one, type)).toEqual(read(other, type));
});

test.each([
  ["spell", "Deal 2 damage and draw a card if you control a Bird.", /how much "if" covers/],
  ["spell", "Deal 2 damage to a creature. If it was already damaged, draw a card.", /Test it first/],
  ["spell", "Deal 2 damage to a creature (4 if it is frozen).", /nearest/],
  ["spell", "Give a creature +1/+1 and guard. Combo: +2/+2 instead.", /what "instead" replaces/],
  ["spell", "Destroy all enemy creatures and weapons.", /nearest/],
  ["spell", "Your opponent draws a card and destroys a creature.", /nearest/],
  ["spell", "Summon a 1/1 Moth tomorrow.", /nearest/],
  ["spell", "Give your hero +2 attack.", /how long/],
  ["spell", "Give your hero ward.", /cannot be done to a player/],
  ["spell", "Destroy a creature, then return it to life.", /your side/],
  ["spell", "Choose one: Draw 1; or draw 2; or draw 3; or draw 4; or draw 5.", /4 options/],
  ["spell", "Choose a creature. When it attacks, return this to your hand.", /spell is gone/],
  ["spell", "Deal 1 damage to a random enemy 11 times.", /10 times/],
  ["spell", "Destory a creature.", /Did you mean "destroy"/],
  ["spell", "You may draw a card.", /Leave out "may"/],
  ["spell", "Your opponent gains 2 armour. Combo: Gain 5 instead.", /in full/],
  ["spell", "Deal 1 damage to all units except Birds you control.", /nearest/],
  ["spell", "Make your opponent draw a card and gain 2 armour.", /nearest/],
  ["spell", "Discard a random card. If you do, draw 2.", /only price/],
  ["spell", "A creature can't attack next turn.", /until your next turn/],
  ["creature", "Battlecry: Deal 2 damage to a random enemy. If it is damaged, deal 4 instead.", /what "it"/],
  ["creature", "Battlecry: Give a creature guard. Freeze any creature it damages.", /what "it"/],
  ["creature", "Whenever you gain armor, draw a card.", /nearest/],
  ["secret", "When you cast a spell, draw a card.", /opponent's turn/],
  ["secret", "Combo: Draw a card.", /give itself away/],
  ["creature", "When this attacks a creature, it gets +2/+0.", /"this" or "that creature"/],
  ["creature", "When this attacks a creature, deal 1 damage to both creatures.", /nearest/],
  ["creature", "When an enemy creature attacks a Bird, destroy that creature.", /which creature/],
  ["creature", "When this enters, it deals damage to target creature equal to its power.", /what "it"/],
  ["creature", "Battlecry: If you control a Bird, give it +1/+1.", /what "it"/],
  ["creature", "Battlecry: For each enemy creature, summon a copy of it.", /what "it"/],
  ["creature", "Battlecry: Summon a 1/1 Moth. At the end of your turn, destroy it.", /what "it"/],
  ["creature", "Battlecry: Give a friendly creature +2/+2 and give your other creatures +1/+1.", /"other"/],
  ["creature", "All spells cost (1) more while you are holding a Bird.", /cannot see/],
  ["creature", "Battlecry: Gain 2 health.", /whose health/],
  ["creature", "At the end of the turn, draw a card.", /whose turn/],
  ["creature", "Flying, Skulking", /row of type keyword/],
])("what could be taken two ways, or would be played otherwise, is refused: %s, %s", (type, text, advice) => {
  expect(read(text, type).unread).toEqual([{ words: expect.any(String), advice: expect.stringMatching(advice) }]);
});

test("a leader is a player, unless the sheet has a tribe of that name", () => {
  const healer = card("Tonic", "spell", "Restore 2 health to your leader.");
  expect(reader(healer)).toEqual(read("You gain 2 life."));
  expect(textReader([card("Chief", "creature", "", { tribe: "Leader" })])(healer).unread).toHaveLength(1);
});

test("a tribe is known in the plural, however that is formed", () => {
  const tribes = { Mech: "Mechs", Elf: "Elves", Treefolk: "Treefolk", Witch: "Witches" };
  const readIn = textReader(Object.keys(tribes).map((tribe) => card(`Old ${tribe}`, "creature", "", { tribe })));
  for (const [tribe, plural] of Object.entries(tribes)) {
    expect(readIn(card("Lord", "creature", `Your ${plural} have rush.`)).tree.abilities).toMatchObject([
      { to: { filter: { traits: [{ tribe }] } } },
    ]);
  }
});

test("a sentence that cards share still means each card by its own name", () => {
  const text = "Battlecry: Give Heron rush.";
  const [own, other] = ["Heron", "Stoat"].map((name) => reader(card(name, "creature", text)));
  expect([own.tree.abilities, other.unread.length]).toMatchObject([
    [{ modes: [{ actions: [{ to: { pick: "self" } }] }] }],
    1,
  ]);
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
