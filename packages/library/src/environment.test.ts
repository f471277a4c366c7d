import {
  checkGame,
  clash,
  createRules,
  duel,
  Environment,
  fish,
  parseReplay,
  Seed,
  Stream,
  Table,
  verifyReplay,
  writeReplay,
} from "@deckwright/engine";
import { builtInCards } from "@deckwright/sheets";
import { describe, expect, test } from "vitest";

const QUICK = { matchSeconds: 15, overtimeSeconds: 0 };
const rulesOf = (game, input = {}) => createRules(game, { cards: builtInCards(game), ...input });
const legalIn = ({ masks, actionCount }, match) =>
  [...Array(actionCount).keys()].filter((index) => masks[match * actionCount + index] === 1);
const randomActions = (env, random) =>
  Array.from(env.done, (done, match) => (done ? -1 : random.pick(legalIn(env, match))));

function fieldsOf({ fields, observations }) {
  let at = 0;
  const read = ([length, ...rest], columns) => {
    if (rest.length > 0) return Array.from({ length }, () => read(rest, columns));
    const numbers = [...observations.subarray(at, at + length)];
    at += length;
    return columns ? Object.fromEntries(columns.map((name, i) => [name, numbers[i]])) : numbers;
  };
  return Object.fromEntries(fields.map(({ name, shape, columns }) => [name, read(shape, columns)]));
}

test.each([
  ["duel", duel, { preset: "modern" }, "greedy"],
  ["duel of three", duel, { players: 3 }, null],
  ["fish", fish, { players: 4 }, "random"],
  ["clash", clash, { settings: QUICK }, "greedy"],
  ["clash in self-play", clash, { settings: QUICK }, null],
])("episodes of %s are replays whose winners are those that were rewarded", (_, game, input, opponent) => {
  const env = new Environment(game, rulesOf(game, input), { matches: 3, opponent });
  const { players } = env.rules;
  const random = Seed.from("actions").stream(Stream.bot);
  const deals = new Set();
  for (let ended = 0; ended < 6; ) {
    env.step(randomActions(env, random));
    for (const match of [0, 1, 2]) {
      const rewards = [...env.rewards.subarray(match * players, (match + 1) * players)];
      if (env.done[match] === 0) expect(rewards).toEqual(Array(players).fill(0));
      if (env.done[match] === 0) continue;
      const replay = parseReplay(env.replay(match));
      const { winners } = verifyReplay(game, replay).result();
      const won = winners.length === 1 ? 1 : (players / winners.length - 1) / (players - 1);
      expect(rewards).toEqual(rewards.map((_, seat) => Math.fround(winners.includes(seat) ? won : -1 / (players - 1))));
      expect([legalIn(env, match), deals.has(replay.deal)]).toEqual([[], false]);
      deals.add(replay.deal);
      ended++;
    }
  }
});

test("a refused step changes nothing, and a seed repeats", () => {
  const [env, twin] = [0, 1].map(() => new Environment(duel, rulesOf(duel), { matches: 2, seed: "a" }));
  const masked = env.masks.subarray(env.actionCount).indexOf(0);
  expect(() => env.step([0, masked])).toThrow(`"${masked}" is masked in match 1`);
  expect(() => env.step([0])).toThrow("takes 2 actions");
  expect(() => env.step([0, 0.5])).toThrow("masked");
  const first = [...env.observations];
  for (const each of [env, twin]) each.step([0, 0]);
  expect(env.observations).toEqual(twin.observations);
  env.reset();
  expect([...env.observations]).not.toEqual(first);
  env.reset("a");
  expect([...env.observations]).toEqual(first);
});

test("in Clash both seats see the arena and lay cards from their own end, and neither sees the other's choice", () => {
  const deck = ["warden", "mice", "stoats", "gnats", "lobber", "heron", "boar", "hail"];
  const env = new Environment(clash, rulesOf(clash, { settings: { shuffle: false } }), {
    opponent: null,
    decks: [deck, deck],
  });
  const [column, row] = [2, 10];
  const before = [...env.observations];
  env.step([row * 18 + column]);
  expect([env.seats[0], [...env.observations], env.label(0, row * 18 + column)]).toEqual([
    1,
    before,
    expect.stringContaining("at 2,21"),
  ]);
  env.step([row * 18 + column]);
  const { match, units } = fieldsOf(env);
  expect([match.seconds, units[0][3], units[1][3]]).toMatchObject([
    0.5,
    { x: 2.5, depth: 10.5, idle: 1 },
    { x: 2.5, depth: 21.5 },
  ]);
  expect(env.label(0, env.actionCount - 1)).toBe("Wait");
});

describe("a chosen position", () => {
  const cards = [
    { id: "wolf", cost: 2, attack: 3, health: 2 },
    { id: "wall", cost: 1, attack: 0, health: 4, keywords: "guard" },
    { id: "chief", cost: 3, attack: 1, health: 1, text: "Your other creatures have +1 attack." },
    { id: "bolt", type: "spell", cost: 2, effects: "damage 4 any" },
  ];
  const rules = createRules(duel, { cards, settings: { phases: "free" } });
  const position = {
    turn: 1,
    players: [
      { health: 4, board: ["wall"], hand: ["wolf", "wolf"] },
      {
        mana: 2,
        hand: ["bolt"],
        board: [
          { card: "wolf", health: 1 },
          { card: "chief", ready: false },
        ],
        deck: [],
      },
    ],
  };

  test("is what the learner sees, auras included, and its solution is a replay", () => {
    const env = new Environment(duel, rules, { position });
    const { turn, players, boards, hand } = fieldsOf(env);
    expect([turn, ...players]).toMatchObject([
      { round: 2, seat: 1 },
      { health: 15, mana: 2, deckSize: 0 },
      { health: 4, handSize: 2, deckSize: 30 },
    ]);
    expect([boards[0][0], boards[0][1], boards[1][0]]).toMatchObject([
      { card: 1, attack: 4, health: 1, ready: 1 },
      { card: 3, ready: 0 },
      { card: 2, health: 4, guard: 1 },
    ]);
    expect(hand.slice(0, 2)).toMatchObject([{ card: 4, cost: 2, spell: 1 }, { card: 0 }]);
    for (const words of [/^Play bolt on seat 0's wall/, /^wolf.* attacks seat 0$/]) {
      env.step([legalIn(env, 0).find((index) => words.test(env.label(0, index)))]);
    }
    expect([...env.rewards]).toEqual([-1, 1]);
    expect(verifyReplay(duel, parseReplay(env.replay())).result().winners).toEqual([1]);
  });

  test("cannot be altered in a replay, and is left out of an ordinary one", () => {
    const text = writeReplay(new Table(duel, { rules, seed: "1", position }));
    expect(() => verifyReplay(duel, parseReplay(text.replace('{"health":4,', '{"health":5,')))).toThrow("altered");
    expect(writeReplay(new Table(duel, { rules, seed: "1" }))).not.toContain("position");
  });

  test.each([
    [{ players: [{}] }, "position.players must list 2 seats"],
    [{ players: [{ health: 0 }, {}] }, "players[0].health must be a whole number from 1 to 15"],
    [{ players: [{}, { board: ["bolt"] }] }, 'is "bolt", which is no creature'],
    [{ players: [{ board: Array(8).fill("wolf") }, {}] }, "7 cards at most"],
    [{ players: [{ life: 3 }, {}] }, "only these keys: health, mana"],
    [{ turn: 2, players: [{}, {}] }, "turn must be a whole number from 0 to 1"],
  ])("%j is refused", (given, cause) => {
    expect(() => new Table(duel, { rules, seed: "1", position: given })).toThrow(cause);
  });

  test("is refused by a game that takes none", () => {
    expect(() => new Environment(fish, createRules(fish), { position })).toThrow("cannot start from a position");
  });
});

describe("conformance finds an encoding that", () => {
  const messageWith = (change) => {
    const matches = [];
    const start = (setup) => matches[matches.push(fish.start(setup)) - 1];
    const game = { ...fish, bots: [], start, encoding: (rules) => ({ ...fish.encoding(rules), ...change(matches) }) };
    return checkGame(game, { games: 1, players: 2 }).checks.find(({ name }) => name === "encoding").message;
  };

  test("gives two actions one index", () => {
    expect(messageWith(() => ({ indexOf: () => 0 }))).toContain("share the index 0");
  });

  test("lacks a part", () => {
    expect(messageWith(() => ({ indexOf: undefined, fields: [{ name: "a" }] }))).toMatch(/needs fields, .* indexOf/);
  });

  test("writes past its end", () => {
    expect(messageWith(() => ({ observe: (_, numbers) => numbers.fill(1) }))).toContain("longer than");
  });

  test("reaches behind the view", () => {
    const observe = (matches) => (view, numbers, seat) => {
      numbers[0] = matches.find((match) => match.view(seat) === view)?.view(1 - seat).hand[0] ?? -1;
    };
    expect(messageWith((matches) => ({ observe: observe(matches) }))).toContain("observes more than its view shows");
  });
});
