// Each mechanic of printed cards in a scene, and their awkward meetings.
import { describe, expect, test } from "vitest";
import { attackAction, NO_TARGET, PLAYER_PLACE, playAction } from "./actions.ts";
import { readSet } from "./read-set.ts";
import { at, fight, holding, player, rulesOf, scene } from "./testing/scene.ts";

const LORD = "1/1 » Your other creatures have +1/+2.";
const playing = (cards, mine = [], theirs = [], options = {}) =>
  scene([{ hand: cards, board: mine }, { board: theirs }], options);

test.each([
  ["Set a creature's attack to 1.", ["1/4"]],
  ["Double a creature's health.", ["3/8"]],
  ["Swap the attack and health of a creature.", ["4/3"]],
  ["Transform a creature into a 0/1 Toad with guard.", ["0/1 guard"]],
  ["Deal 1 damage to a creature. If it survives, give it +2 attack.", ["5/3"]],
  ["Deal 1 damage to a creature. If it is damaged, deal 3 instead.", ["3/3"]],
  ["Deal 1 damage to a creature for each card in your deck.", []],
  ["Return a creature to its owner's hand.", []],
])("%s", (text, left) => {
  expect(holding(`» ${text}`, [], ["3/4"]).play(at(1, 0)).board(1)).toEqual(left);
});

describe("an aura of health that ends", () => {
  const kill = "» Destroy a creature.";

  test("takes nothing from a creature that is within its own health", () => {
    const table = playing(["» Deal 3 damage to a creature.", kill], [LORD, "2/2"]).play(at(0, 1));
    expect(table.board(0)).toEqual(["1/1", "3/1"]);
    expect(table.play(at(0, 0)).board(0)).toEqual(["2/1"]);
  });

  test("caps one that is above it", () => {
    expect(playing([kill], [LORD, "2/2"]).play(at(0, 0)).board(0)).toEqual(["2/2"]);
  });

  test("follows its creature to another side", () => {
    const table = playing(["» Take control of an enemy creature."], ["2/2"], [LORD, "2/2"]).play(at(1, 0));
    expect([table.board(0), table.board(1)]).toEqual([["3/4", "1/1"], ["2/2"]]);
  });
});

test("silence ends buffs and abilities, but not another's aura", () => {
  const cards = ["» Give a creature +3/+3 and guard.", "» Silence a creature.", "» Destroy a creature."];
  const table = playing(cards, [LORD, "2/2 » Deathrattle: Summon a 5/5 Ghost."]).play(at(0, 1)).play(at(0, 1));
  expect(table.board(0)).toEqual(["1/1", "3/4"]);
  expect(table.play(at(0, 1)).board(0)).toEqual(["1/1"]);
});

test("a transformed creature sets off no death ability", () => {
  const table = holding(
    "» Transform a creature into a 1/1 Toad.",
    [],
    ["2/2 » Deathrattle: Deal 5 damage to the enemy hero."],
  );
  expect([table.play(at(1, 0)).healths(), table.board(1)]).toEqual([[15, 15], ["1/1"]]);
});

test("a transformed creature's neighbours are those of what it has become", () => {
  const text =
    "» Transform a creature into a 0/1 Toad. Draw a card. Deal 1 damage to the creatures next to the chosen creature.";
  const table = holding(text, [], ["1/5", "2/5", "3/5", "4/5"]);
  expect(table.play(at(1, 2)).board(1)).toEqual(["1/5", "2/4", "0/1", "4/4"]);
});

test("creatures that die together each have their death, and spare what the others leave", () => {
  const ghost = "1/1 » Deathrattle: Summon a 2/1 Ghost.";
  const table = holding("» Deal 1 damage to all creatures.", [ghost], [ghost, ghost]).play();
  expect([table.board(0), table.board(1)]).toEqual([["2/1"], ["2/1", "2/1"]]);
});

test("a full board takes no more, and no creature from an opponent", () => {
  const options = { settings: { boardLimit: 2 } };
  expect(playing(["» Summon three 1/1 Mice."], ["2/2"], [], options).play().board(0)).toEqual(["2/2", "1/1"]);
  const table = playing(["» Take control of an enemy creature."], ["2/2", "2/2"], ["3/3"], options).play(at(1, 0));
  expect(table.board(0)).toEqual(["2/2", "2/2"]);
});

test("what lasts this turn ends with it, and a borrowed creature goes home", () => {
  const cards = [
    "» Give a creature +2 attack this turn.",
    "» Take control of an enemy creature until end of turn.",
    "1/1",
  ];
  const table = playing(cards, ["1/1"], ["3/3"]).play(at(0, 0)).play(at(1, 0));
  expect(table.board(0)).toEqual(["3/1", "3/3"]);
  table.hold().end();
  expect([table.board(0), table.board(1)]).toEqual([["1/1"], ["3/3"]]);
});

test("spell damage adds to spells alone, and armour is lost before health", () => {
  const cards = [
    "» Give your opponent 3 armour.",
    "» Deal 3 damage to the enemy hero.",
    "1/1 » Battlecry: Deal 1 damage to the enemy hero.",
  ];
  const table = playing(cards, ["1/1 » Spell Damage +2"]).play().play();
  expect([table.healths(), table.play().healths()]).toEqual([
    [15, 13],
    [15, 12],
  ]);
});

test("combo needs an earlier card of the same turn", () => {
  const card = "» Deal 1 damage to the enemy hero. Combo: Deal 4 instead.";
  const table = playing([card, card]);
  expect([table.play().healths()[1], table.play().healths()[1]]).toEqual([14, 10]);
});

test("a player picks one mode", () => {
  const card = "» Choose One - Summon a 3/2 Stoat; or deal 2 damage to the enemy hero.";
  const [first, second] = [0, 1].map((mode) => holding(card).take(playAction(0, NO_TARGET, -1, mode)));
  expect([first.board(0), first.healths(), second.board(0), second.healths()]).toEqual([
    ["3/2"],
    [15, 15],
    [],
    [15, 13],
  ]);
});

test("the next card is cheaper once, and an aura's cost holds while it is in play", () => {
  const table = playing(
    ["» The next creature you play this turn costs (3) less.", "4: 1/1", "4: 1/1", "1/1"],
    ["1/1 » Your creatures cost (1) more."],
  );
  const mana = () => table.view.players[0].mana;
  const start = table.play() && mana();
  expect([table.play() && start - mana(), table.play() && start - mana()]).toEqual([2, 7]);
});

test("an amount can be read from what has just been destroyed", () => {
  const table = holding("» Destroy a creature and restore health equal to its health to your hero.", [], ["3/4"]);
  const eater = holding("1/1 » Battlecry: Destroy an enemy creature and gain its attack and health.", [], ["3/4"]);
  expect([table.play(at(1, 0)).board(1), eater.play(at(1, 0)).board(0)]).toEqual([[], ["4/5"]]);
});

test("a trigger's 'it' and 'that much' are the other party and the damage", () => {
  const table = fight(
    [
      "2/9 » Whenever this takes damage, deal that much damage to the enemy hero. Destroy any creature damaged by this.",
    ],
    ["3/9"],
  );
  table.attack(at(1, 0));
  expect([table.board(0), table.board(1), table.healths()]).toEqual([["2/6"], [], [15, 12]]);
});

test("a secret is hidden from the opponent, waits for their turn, and works once", () => {
  const secret = "» Secret: When your opponent casts a spell, counter it.";
  const bolt = "0: » Deal 3 damage to the enemy hero.";
  const table = scene([{ hand: [secret, bolt, "1/1"] }, { hand: [bolt, bolt] }])
    .play()
    .play();
  expect([table.match.view(0).players[0].secrets, table.match.view(1).players[0].secrets]).toEqual([[0], [null]]);
  table.end().play();
  expect(table.healths()).toEqual([15, 12]);
  expect(table.play().healths()).toEqual([12, 12]);
});

test("a weapon lets its player attack, takes the blow back, and wears out", () => {
  const table = playing(["weapon 3/1 » "], [], ["2/4"], { settings: { phases: "free" } })
    .play()
    .end()
    .end();
  table.take(
    table.actions().find((action) => table.match.label(0, action).match(/attack/i) && (action & 255) === at(1, 0)),
  );
  expect([table.board(1), table.healths(), table.view.players[0].weapon]).toEqual([["2/1"], [13, 15], null]);
});

test("triggers that feed each other are cut off, and the match goes on", () => {
  const looper = "1/9999 » Whenever this takes damage, deal 1 damage to this.";
  const table = playing(["» Deal 1 damage to a creature.", "1/1"], [looper]).play(at(0, 0));
  expect([table.told("cutOff").length, table.match.result()]).toEqual([1, null]);
});

test("life that is lost is no damage: armour, spell damage, lifesteal and triggers have no part in it", () => {
  const table = scene([
    {
      hand: ["» Give your opponent 5 armour.", "» Lifesteal. Your opponent loses 3 life."],
      board: ["1/1 » Spell Damage +2"],
      health: 9,
    },
    { board: ["1/1 » Whenever your hero takes damage, gain +1/+1."] },
  ]);
  table.play().play();
  expect([table.healths(), table.view.players[1].armour, table.board(1)]).toEqual([[9, 12], 5, ["1/1"]]);
  expect(holding("» Your opponent loses 15 life.").play().match.result()?.winners).toEqual([0]);
});

test("combat damage is that of a fight alone", () => {
  const raider =
    "2/2 » Battlecry: Deal 1 damage to the enemy hero. When this deals combat damage to a player, gain +1/+1.";
  expect(holding(raider).play().board(0)).toEqual(["2/2"]);
  expect(fight([raider], []).attack(player(1)).board(0)).toEqual(["3/3"]);
});

test.each([
  ["2/9 » Whenever this kills a creature, gain +1/+1.", "1/2", ["3/9"], []],
  ["2/9 » Whenever this kills a creature, gain +1/+1.", "1/3", ["2/8"], ["1/1"]],
  ["2/2 » Whenever this survives damage, summon a 1/1 Mouse.", "1/3", ["2/1", "1/1"], ["1/1"]],
  ["2/2 » Whenever this survives damage, summon a 1/1 Mouse.", "2/3", [], ["2/1"]],
  ["2/5", "1/5 » When this is attacked, deal 3 damage to the attacker.", ["2/1"], ["1/3"]],
])("%s attacks %s", (mine, theirs, ...boards) => {
  const table = fight([mine], [theirs]).attack(at(1, 0));
  expect([table.board(0), table.board(1)]).toEqual(boards);
});

test.each([
  ["» Destroy the enemy creature with the lowest attack.", NO_TARGET, [], ["3/4", "2/5"]],
  ["» Destroy all creatures with 2 or more attack. Summon a 1/1 Mouse for each.", NO_TARGET, ["1/1", "1/1"], ["1/2"]],
  ["» Deal 2 damage to a creature and 1 damage to adjacent ones.", at(1, 1), [], ["3/3", "2/4"]],
  [
    "» Deal 1 damage to a creature. If it dies, summon a 1/1 Mouse. Give it guard.",
    at(1, 0),
    [],
    ["3/3", "1/2", "2/5"],
  ],
  ["» Summon a 1/1 copy of a creature.", at(1, 0), ["1/1"], ["3/4", "1/2", "2/5"]],
  [
    "1/1 » Battlecry: Deal 3 damage to an enemy creature and 1 to all other enemy creatures.",
    at(1, 0),
    ["1/1"],
    ["3/1", "1/1", "2/4"],
  ],
  [
    "1/1 » Battlecry: Gain +1/+1. If you control a secret, destroy a damaged creature.",
    NO_TARGET,
    ["2/2"],
    ["3/4", "1/2", "2/5"],
  ],
])("%s", (card, target, ...boards) => {
  const table = holding(card, [], ["3/4", "1/2", "2/5"]).play(target);
  expect([table.board(0), table.board(1)]).toEqual(boards);
});

test("each opponent discards from a hand of their own, and a deck loses its top cards", () => {
  const hand = ["1/1", "1/1", "1/1"];
  const table = scene([
    { hand: ["» Each opponent discards 2 random cards. Mill 3 cards.", "1/1"] },
    { hand },
    { hand },
  ]).play();
  const piles = table.view.players.map(({ handSize, deckSize, graveyard }) => [handSize, deckSize, graveyard.length]);
  expect(piles).toEqual([
    [1, 17, 4],
    [1, 20, 2],
    [1, 20, 2],
  ]);
});

test("a bonus for an opponent's turn comes and goes with it", () => {
  const table = playing(["1/3 » Has +2 attack during your opponent's turn.", "1/1"]).play();
  expect([table.board(0), table.end().board(0)]).toEqual([["1/3"], ["3/3"]]);
});

test("a token is of the tribes in its name", () => {
  const bird = { id: "wren", type: "creature", cost: "1", attack: "1", health: "1", tribe: "Bird" };
  const { cards } = rulesOf([bird, "» Summon a 1/1 Bird Scout and a 1/1 Mouse."]);
  expect(cards.slice(2).map(({ name, tribe }) => [name, tribe])).toEqual([
    ["Bird Scout", "Bird"],
    ["Mouse", undefined],
  ]);
});

test("to a weapon's trigger about its player, 'it' is the player", () => {
  const table = scene([{ hand: ["weapon 1/3 » When your player attacks, heal it for 3.", "1/1"], health: 9 }, {}], {
    settings: { phases: "free" },
  });
  table
    .play()
    .end()
    .end()
    .take(attackAction(player(1), PLAYER_PLACE));
  expect(table.healths()).toEqual([12, 14]);
});

test.each([
  ["Give a creature +2/+2 and draw a card. Destroy all other creatures.", ["5/6"]],
  ["Give a creature +2/+2. Deal 1 damage to all other creatures. Give all other creatures +1 attack.", ["5/6", "2/1"]],
])('"other" keeps its meaning through: %s', (text, left) => {
  expect(holding(`» ${text}`, [], ["3/4", "1/2"]).play(at(1, 0)).board(1)).toEqual(left);
});

test.each([
  ["+3 attack", "Swap the attack and health of a creature.", "4/5"],
  ["+3 attack", "Set a creature's attack to 1.", "1/4"],
  ["-2/-2", "Set a creature's health to 1.", "0/1"],
])("after %s for the turn: %s", (bonus, text, left) => {
  const table = playing([`» Give a creature ${bonus} this turn.`, `» ${text}`], ["2/4"]);
  expect(table.play(at(0, 0)).play(at(0, 0)).board(0)).toEqual([left]);
});

test("the owner of a creature that was just taken is the one who lost it", () => {
  const { view } = holding("» Take control of an enemy creature. Its owner draws two cards.", [], ["3/4"]).play(
    at(1, 0),
  );
  expect(view.players.map(({ handSize }) => handSize)).toEqual([0, 2]);
});

test("a creature that is frozen as its turn ends misses the next attack, though it made none", () => {
  const board = ["3/3 » At the end of your turn, freeze this."];
  const table = scene([{ board }, {}], { attacking: true, settings: { phases: "free" } });
  expect(table.end().end().actions()).toEqual([0]);
});

test("windfury that comes late does not let a rushing creature at a player", () => {
  const table = playing(["2/9 rush", "» Give a creature windfury."], [], ["1/9"]);
  table.play().attack(at(1, 0)).play(at(0, 0));
  expect(table.actions()).toContain(attackAction(at(1, 0)));
  expect(table.actions()).not.toContain(attackAction(player(1)));
});

test("damage that tramples through is dealt by the trampler", () => {
  const table = fight(["5/5 » Trample. Whenever this deals damage to a player, draw a card."], ["1/1"]).attack(
    at(1, 0),
  );
  expect([table.healths(), table.view.hand.length]).toEqual([[15, 11], 1]);
});

test.each([
  "1/1 » Your other creatures have ward.",
  "1/1 » Your other creatures with 2 or less attack have +2 attack.",
  "» Deal 2 damage (4 to Beasts).",
])("leaves unread what could not be played as it is meant: %s", (card) => {
  expect(readSet(rulesOf([card]).cards)[0].unread).toHaveLength(1);
});
