import { describe, expect, it } from "vitest";
import { LiveDecision } from "../../core/bot.ts";
import { Seed, Stream } from "../../core/random.ts";
import { END_TURN } from "../actions.ts";
import { duel } from "../game.ts";
import { scene } from "../testing/scene.ts";
import { greedyBot } from "./greedy.ts";

/** Lets greedy play seat 0's turn. */
function turn(seats, mana = 10, settings = {}) {
  const table = scene(seats, { attacking: true, mana, settings });
  const decision = new LiveDecision(duel, table.rules, table.match, 0, Seed.from("bot").stream(Stream.bot));
  while (table.match.result() === null && table.view.turn === 0) table.take(greedyBot.choose(decision));
  return table;
}

describe("sees a kill", () => {
  it.each([
    ["past a tempting trade", { board: ["3/9", "3/9"] }, { health: 6, board: ["8/1"] }],
    ["through a guard", { board: ["2/1", "6/6"] }, { health: 6, board: ["5/2 guard"] }],
    ["by breakthrough", { board: ["7/1 breakthrough"] }, { health: 5, board: ["5/2 guard"] }],
    ["with two spells", { hand: ["4: 9/9", "2: | damage 2 any", "2: | damage 2 any"] }, { health: 4, board: ["8/2"] }],
    ["with two chargers", { hand: ["4: 9/9", "2: 2/1 charge", "2: 2/1 charge"] }, { health: 4 }],
    [
      "with the right spell of two",
      { board: ["2/9"], hand: ["1: | damage 1 any", "4: | damage 5 any"] },
      { health: 7, board: ["8/1"] },
    ],
    [
      "with spells, when a guard stops its charger",
      { hand: ["4: 9/9 charge", "2: | damage 2 any", "2: | damage 2 any"] },
      { health: 4, board: ["0/20 guard"] },
    ],
  ])("%s", (_name, mine, theirs) => {
    expect(turn([mine, theirs], 4).match.result()?.winners).toEqual([0]);
  });

  it("among several opponents", () => {
    const hand = ["| damage 2 opponent", "| damage 2 opponent"];
    expect(turn([{ board: ["3/3"], hand }, {}, { health: 7 }]).healths()).toEqual([15, 15, 0]);
  });
});

it("counts no charger that it has no room for", () => {
  const table = turn(
    [
      { board: ["2/9"], hand: ["5/1 charge"] },
      { health: 7, board: ["8/1"] },
    ],
    10,
    { boardLimit: 1 },
  );
  expect(table.board(1)).toEqual([]);
});

it("never fells itself for a kill", () => {
  const hand = ["| damage 3 opponent; damage 3 me"];
  expect(turn([{ hand, health: 3 }, { health: 3 }]).healths()).toEqual([3, 3]);
});

it("takes a good trade, and holds rather than lose a creature for nothing", () => {
  expect(turn([{ board: ["3/6"] }, { board: ["5/3"] }]).board(1)).toEqual([]);
  expect(turn([{ board: ["1/1"] }, { board: ["5/9 guard"] }]).board(0)).toEqual(["1/1"]);
});

it("turns on the next player when all are alike, whatever its seat", () => {
  const table = scene([{}, { board: ["2/2"] }, {}]).end();
  const decision = new LiveDecision(duel, table.rules, table.match, 1, Seed.from("bot").stream(Stream.bot));
  expect(table.take(greedyBot.choose(decision)).healths()).toEqual([15, 15, 13]);
});

it("fits its cards to its mana", () => {
  expect(turn([{ hand: ["3: 4/4", "2: 3/3", "2: 3/3"] }, {}], 4).board(0)).toEqual(["3/3", "3/3"]);
});

it("aims removal at the best creature, and keeps a spell that would gain nothing", () => {
  const table = turn([{ hand: ["3: | destroy enemy", "1: | heal 5 me"] }, { board: ["1/1", "6/6"] }]);
  expect([table.board(1), table.graveyard(0)]).toEqual([["1/1"], ["3: | destroy enemy"]]);
});

describe("with two cards that kill together", () => {
  const [giant, spur] = ["2: 20/1 | turn: destroy self", "1: | grant charge friend"];

  it("saves them while a guard stands in the way, and plays its other cards", () => {
    const table = turn([{ hand: [giant, spur, "2: 2/2"] }, { board: ["0/30 guard"] }]);
    expect([table.board(0), table.graveyard(0)]).toEqual([["2/2"], []]);
  });

  it.each([15, 20])("plays a pair that works by a trigger, against %i health", (health) => {
    const priest = "2: 1/9 » Whenever a friendly creature dies, deal 3 damage to your opponent.";
    const flies = "2: » Summon six 0/1 Flies. Deal 1 damage to all friendly creatures.";
    expect(turn([{ hand: [flies, priest] }, { health }], 4).healths()[1]).toBeLessThanOrEqual(Math.max(0, health - 18));
  });

  it("keeps one for its partner in the deck, and spends it if that is not to come", () => {
    const spent = (deck) => turn([{ hand: [spur, "2: 3/3"], deck }, { hand: [giant] }]).graveyard(0);
    expect([spent([giant]), spent(["1: 1/1"])]).toEqual([[], [spur]]);
  });
});

describe("with printed cards", () => {
  const free = { phases: "free" };

  it.each([
    ["a buff before the attack", { board: ["3/3"], hand: ["2: » Give a creature +4 attack."] }, { health: 7 }],
    [
      "a guard removed by a spell",
      { board: ["5/1"], hand: ["1: » Silence a creature.", "4: 9/9"] },
      { health: 5, board: ["2/9 guard"] },
    ],
    [
      "spell damage first",
      { hand: ["1: » Deal 2 damage.", "1: » Deal 2 damage.", "2: 1/1 » Spell damage +1."] },
      { health: 6, board: ["5/2"] },
    ],
    ["six spells", { hand: Array(6).fill("0: » Deal 2 damage.") }, { health: 12, board: ["4/2", "3/3"] }],
    [
      "spells that set off something random",
      {
        board: ["0/1 » Whenever you cast a spell, deal 1 damage to a random enemy."],
        hand: ["2: » Deal 2 damage.", "2: » Deal 2 damage."],
      },
      { health: 4, board: ["3/2", "3/2"] },
    ],
    [
      "damage that can only be split one way",
      { hand: ["2: » Deal 3 damage, split at random among all enemies.", "2: » Deal 2 damage."] },
      { health: 5 },
    ],
    [
      "armour",
      { hand: ["2: » Gain 4 armour.", "2: » Deal damage equal to your armour."] },
      { health: 4, board: ["3/3"] },
    ],
    ["a coin", { hand: ["0: » Gain 1 mana this turn.", "5: » Deal 6 damage.", "4: 9/9"] }, { health: 6 }],
    [
      "two buffs in the right order",
      { board: ["1/1"], hand: ["2: » Double a creature's attack.", "2: » Give a creature +3 attack."] },
      { health: 8 },
    ],
  ])("sees a kill that needs %s", (_name, mine, theirs) => {
    expect(turn([mine, theirs], 4, free).match.result()?.winners).toEqual([0]);
  });

  it("with fixed phases, lays an aura before the charger that it arms", () => {
    const hand = ["2: 3/1 charge", "2: 1/1 » Your other creatures have +2 attack."];
    expect(turn([{ hand }, { health: 5 }], 4).match.result()?.winners).toEqual([0]);
  });

  it("sweeps the board before it plays a creature, and buffs after", () => {
    const sweep = ["2: 3/3", "2: » Deal 3 damage to all creatures."];
    const swept = turn([{ hand: sweep }, { board: ["3/3", "3/3", "3/3"] }], 4, free);
    expect([swept.board(0), swept.board(1)]).toEqual([["3/3"], []]);
    const rally = ["2: 1/1 » Battlecry: Give your other creatures +2/+2.", "2: 3/3"];
    expect(turn([{ hand: rally }, {}], 4, free).board(0)).toEqual(["5/5", "1/1"]);
  });

  it("keeps a sweep that would catch only its own side", () => {
    const table = turn([{ board: ["3/3"], hand: ["2: » Deal 3 damage to all creatures."] }, {}], 4, free);
    expect(table.graveyard(0)).toEqual([]);
  });

  it.each([
    [1, 5],
    [5, 1],
  ])("values a death that draws more (%i and %i)", (first, second) => {
    const hand = [first, second].map((cards) => `2: 2/2 | death: draw ${cards}`);
    const { view, rules } = turn([{ hand }, {}], 2);
    expect(rules.cards[view.players[0].board[0].card].effects).toBe("death: draw 5");
  });
});

describe("goes by the costs that it is shown, where they hang on cards that it cannot see", () => {
  const SECRET = "0: » Secret: When your opponent casts a spell, counter it.";

  function boardAfter(card, mana) {
    const table = scene([{ hand: [card] }, { hand: [SECRET] }], {
      attacking: true,
      mana,
      settings: { startMana: mana - 1, maxMana: mana },
    });
    table.take(END_TURN).play().take(END_TURN);
    const decision = new LiveDecision(duel, table.rules, table.match, 0, Seed.from("bot").stream(Stream.bot));
    while (table.view.turn === 0) table.take(greedyBot.choose(decision));
    return table.board(0);
  }

  it.each([
    ["3: 5/5 » Costs (2) more for each enemy secret.", []],
    ["5: 5/5 » Costs (2) less if your opponent has no secrets.", []],
    ["5: 5/5 » Costs (0) if your opponent has no secrets.", []],
    ["5: 5/5 » Costs (2) less for each enemy secret.", ["5/5"]],
  ])("%s", (card, board) => {
    expect(boardAfter(card, 3)).toEqual(board);
  });
});
