import { describe, expect, test } from "vitest";
import {
  BotSeats,
  builtInCards,
  checkGame,
  clash,
  createRules,
  duel,
  findBot,
  fish,
  hashOf,
  simulate,
  snapshot,
  Table,
} from "../../../dist/index.js";

/** Empties every list, and overwrites every field, that can be reached. */
function wreck(value, seen = new Set()) {
  if (typeof value !== "object" || value === null || seen.has(value)) return;
  seen.add(value);
  if (value instanceof Map || value instanceof Set) {
    for (const item of value.values()) wreck(item, seen);
    value.clear();
  }
  for (const key of Object.keys(value)) {
    wreck(value[key], seen);
    Reflect.set(value, key, 1);
  }
  if (Array.isArray(value)) Reflect.set(value, "length", 0);
}

const vandal = (honest) => ({
  ...honest,
  name: "vandal",
  choose(decision) {
    const action = honest.choose(decision);
    for (const part of [decision.view, decision.actions, decision.rules]) wreck(part);
    return action;
  },
});

function played(game, bot, input = {}) {
  const table = new Table(game, { rules: createRules(game, input), seed: "own" });
  new BotSeats(table, [bot, bot]).playOut();
  return [table.steps, table.match.hash()];
}

describe.each([
  ["Clash", clash, { cards: builtInCards(clash), settings: { matchSeconds: 30, overtimeSeconds: 0 } }],
  ["Duel", duel, { cards: builtInCards(duel) }],
  ["Go Fish", fish, {}],
])("in %s", (_, game, input) => {
  const greedy = findBot(game, "greedy");
  const fair = played(game, greedy, input);

  test("a bot that writes to all that it is shown changes nothing", async () => {
    expect(played(game, vandal(greedy), input)).toEqual(fair);
    const run = (bot) => simulate(game, { ...input, games: 2, bots: [bot], workers: 1 });
    expect((await run(vandal(greedy))).digest).toBe((await run("greedy")).digest);
  });

  test("a decision is spread, and its view cloned, with nothing lost", () => {
    const choose = (decision) => {
      const { view, ...rest } = decision;
      expect(Object.keys(decision).sort()).toEqual(["actions", "game", "random", "rules", "seat", "view"]);
      expect(structuredClone(view)).toEqual(snapshot(view));
      decision.actions.sort((a, b) => b - a);
      decision.actions.sort((a, b) => a - b);
      return greedy.choose({ ...rest, view: structuredClone({ ...view }) });
    };
    const sorted = (decision) => greedy.choose({ ...decision, actions: decision.actions.toSorted((a, b) => a - b) });
    expect(played(game, { name: "plain", choose }, input)).toEqual(played(game, { name: "s", choose: sorted }, input));
    expect(played(game, { name: "spread", choose: (decision) => greedy.choose({ ...decision }) }, input)).toEqual(fair);
  });
});

test("a write to the rules is an error that names the bot", () => {
  const meddler = { name: "meddler", choose: ({ rules }) => rules.cards[0].attack++ };
  expect(() => played(duel, meddler, { cards: builtInCards(duel) })).toThrow(/The bot "meddler" threw: .*read only/);
});

test("a Duel deck counts as seen only if the bot reads it", () => {
  const undrawn = (look) => {
    const table = new Table(duel, { rules: createRules(duel, { cards: builtInCards(duel) }), seed: "own" });
    const bot = { name: "looker", choose: ({ view, actions }) => look(view) && actions[0] };
    new BotSeats(table, [bot, bot]).step();
    return table.match.undrawn(0).length;
  };
  expect(undrawn((view) => view.hand)).toBeGreaterThan(20);
  expect(undrawn((view) => view.deck)).toBe(0);
});

describe("in a game whose view is its state", () => {
  class Pile {
    #cap = 9;
    items = [];
    get room() {
      return this.#cap - this.items.length;
    }
    top() {
      return this.items.at(-1);
    }
  }
  const MOVES = [0, 1, 2];
  const matchOf = (moves) => {
    const state = { moves: [], pile: new Pile(), counts: new Uint8Array(3), last: new Map(), used: new Set() };
    const match = {
      turn: () => state.moves.length % 2,
      actions: () => MOVES,
      label: (_, action) => `Add ${action}`,
      apply(seat, action) {
        for (const list of [state.moves, state.pile.items]) list.push(action);
        state.counts[action]++;
        state.last.set(seat, [action]);
        state.used.add(action);
      },
      view: () => state,
      copy: () => matchOf(state.moves),
      hash: () => hashOf(state.moves, state.pile.items, [...state.counts], [...state.last], [...state.used]),
      result: () => (state.moves.length < 6 ? null : { winners: [state.counts[1] % 2], length: 6 }),
    };
    for (const move of moves) match.apply(match.turn(), move);
    return match;
  };
  const honest = { name: "honest", choose: ({ view, actions }) => actions[view.moves.length % 3] };
  const piles = {
    name: "piles",
    rulesVersion: 1,
    players: { min: 2, max: 2 },
    lengthUnit: "moves",
    maxSteps: () => 6,
    start: () => matchOf([]),
    guess: (view) => matchOf(view.moves),
  };

  test("a bot reads maps, sets and classes as they are", () => {
    const views = [];
    played(piles, { name: "reader", choose: ({ view }) => views.push(view) && 2 });
    const { pile, counts, last, used } = views[5];
    expect([pile.top(), counts[2], last.get(0), used.has(2)]).toEqual([2, 5, [2], true]);
    const rooms = [];
    played(piles, { name: "reader", choose: ({ view }) => rooms.push(structuredClone(view).pile.room) && 2 });
    expect(rooms).toEqual([9, 8, 7, 6, 5, 4]);
  });

  test("neither a bot nor the policy of search changes the match", () => {
    expect(played(piles, vandal(honest))).toEqual(played(piles, honest));
    const searched = (rollout) => played({ ...piles, rollout }, findBot(piles, "search:20"));
    expect(searched(vandal(honest))).toEqual(searched(honest));
    expect(MOVES).toEqual([0, 1, 2]);
  });

  test("nor does a bot that is being checked", () => {
    const { checks } = checkGame(piles, { games: 1, bots: [vandal(honest)] });
    expect(checks.find(({ name }) => name === "bots")).toMatchObject({ status: "passed" });
  });
});
