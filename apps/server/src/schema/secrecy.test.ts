import { askAction, END_TURN, fish, HOLD, playAction } from "@deckwright/engine";
import { expect, test } from "vitest";
import race from "../testing/race-game.mjs";
import { EVENT, MATCH, startApi } from "./testing/api.ts";

// Each game is played twice with the same public moves. Between the two, seat 1's cards, the seed, and the order of
// all that is not yet drawn differ, and seat 0's hand does not.

const OWN = ["mice", "warden", "oak", "echo", "stoats", "rooks"];
const lay = (seat, slot) => [seat, "layCard", { slot, x: 1, y: seat === 0 ? 1 : 30 }];
const clashRun = (tail, theirs, slot) => ({
  input: { decks: [[...OWN, ...tail], theirs], settings: { shuffle: false } },
  moves: [lay(0, 0), lay(1, slot), [0, "advance", { ticks: 30 }]],
  refused: [lay(0, 2), ["", "layCard", { slot: 0, x: 1, y: 30 }]],
});

const act = (seat, step, action) => [seat, "act", { action: `${step}:${action}` }];
const DUEL_CARDS = "ID,M,A,H\nvole,1,2,1\nnewt,1,1,3\nsnail,1,1,2\nwolf,3,4,4\nhare,3,3,2";
/** Both seeds leave the wolf and the hare among the cards that seat 0 does not draw. */
const duelRun = (theirs) => ({
  input: {
    game: "duel",
    cards: DUEL_CARDS,
    decks: [[...Array(28).fill("vole"), "wolf", "hare"], Array(15).fill(theirs).flat()],
  },
  moves: [act(0, 0, playAction(0, 0)), act(0, 1, END_TURN), act(1, 2, END_TURN), act(0, 3, HOLD)],
  refused: [act(0, 4, playAction(9, 0)), act(0, 0, END_TURN)],
});

/** No two seeds that can be found deal seat 0 the same seven cards, so the shuffle is stacked. It deals from the end. */
function fishRun(theirs, order) {
  const top = [6, 5, ...theirs, 0, 4, 8, 12, 16, 20, 24];
  const shuffle = (pack) => [...order(pack.filter((card) => !top.includes(card))), ...top];
  const stacked = (seed) => ({ stream: (purpose) => Object.assign(seed.stream(purpose), { shuffle }) });
  return {
    hosted: [{ ...fish, start: (setup) => fish.start({ ...setup, seed: stacked(setup.seed) }) }],
    input: { game: "fish" },
    moves: [
      act(0, 0, askAction(0, 1)),
      act(0, 1, askAction(2, 1)),
      act(0, 2, askAction(2, 1)),
      act(1, 3, askAction(7, 0)),
    ],
    refused: [act(0, 4, askAction(8, 1)), act(0, 4, askAction(11, 1))],
  };
}

const RUNS = {
  clash: [
    clashRun(["heron", "boar"], ["gnats", "wisp", "eel", "hive", "kite", "hail", "moth", "ants"], 0),
    clashRun(["boar", "heron"], ["oak", "echo", "gnats", "boar", "mice", "static", "rooks", "badger"], 2),
  ],
  duel: [duelRun(["newt", "snail"]), duelRun(["wolf", "hare"])],
  fish: [
    fishRun([1, 28, 32, 36, 40, 44, 48], (rest) => rest),
    fishRun([1, 29, 30, 37, 38, 45, 49], (rest) => rest.toSorted((a, b) => (a % 17) - (b % 17) || b - a).reverse()),
  ],
};

/** All that seat 0, seat 1 and a spectator are told in a run, as text. */
async function witness({ hosted, input, moves, refused }, seed) {
  // No client would follow every field of every game, the whole set included.
  const api = await startApi({ hosted, limits: { subscriptionCost: 20_000 } });
  const tickets = await api.pair({ ...input, seed });
  const [{ id, code }] = tickets;
  const viewers = [...tickets, { id }];
  const told = viewers.map(() => []);
  const look = () => Promise.all(viewers.map(async (viewer, i) => told[i].push(await api.read(viewer))));

  await look();
  for (const [seat, field, args] of moves) {
    told[seat].push(await api.call(field, { token: tickets[seat].token, ...args }, MATCH));
    await look();
  }
  for (const [seat, field, args] of refused) {
    const answer = await api.send(field, { token: tickets[seat]?.token ?? `${id}.guess`, ...args });
    expect(answer.errors).toHaveLength(1);
    told[0].push(answer);
  }
  told[2].push(await api.call("invitation", { code }, MATCH));
  for (const [i, { token }] of viewers.entries()) {
    const { lastEvent } = await api.read({ id, token }, "{ lastEvent }");
    expect(lastEvent).toBeGreaterThan(0);
    told[i].push(await api.collect("match", { id, token }, MATCH, 1));
    told[i].push(await api.collect("events", { match: id, token, after: 0 }, EVENT, lastEvent));
  }

  const texts = told.map((answers) => JSON.stringify(answers, null, 1));
  for (const secret of [seed, ...tickets.map(({ token }) => token.split(".")[1])]) {
    expect(texts.filter((text) => text.includes(secret))).toEqual([]);
  }
  expect(texts.map((text) => text.includes(`"${code}"`))).toEqual([true, true, false]);
  return texts.map((text) => text.replaceAll(id, "ID").replaceAll(`"${code}"`, "CODE"));
}

test.each(Object.entries(RUNS))("in %s, no field, event or error depends on a hidden card", async (_, runs) => {
  const [one, other] = await Promise.all([witness(runs[0], "one-seed"), witness(runs[1], "second-seed")]);
  expect(one[0]).toBe(other[0]);
  expect(one[2]).toBe(other[2]);
  // The cards do differ, and the query does reach them.
  expect(one[1]).not.toBe(other[1]);
});

test("the winner is not shown, even in the view, until the result is stored", async () => {
  const api = await startApi();
  const [first] = await api.pair({ game: "duel" });
  const write = api.store.write.bind(api.store);
  api.store.write = (change) => (change.finishedAt === null ? write(change) : Promise.reject(new Error("disk full")));
  const unstored = await api.call("resign", { token: first.token }, MATCH);
  expect(unstored).toMatchObject({ winners: null, ending: null, replay: null, view: { winners: null } });
  api.store.write = write;
  await api.clock.advance(2000);
  expect(await api.read(first)).toMatchObject({ winners: [1], ending: "resigned", view: { winners: [1] } });
});

test("a module's view stays a step short of the end until the result is stored", async () => {
  const api = await startApi({ hosted: [race] });
  const [first] = await api.pair({ game: "race" });
  const write = api.store.write.bind(api.store);
  api.store.write = (change) => (change.finishedAt === null ? write(change) : Promise.reject(new Error("disk full")));
  const unstored = await api.call("advance", { token: first.token, ticks: 1000 }, "{ winners view }");
  expect(unstored).toMatchObject({ winners: null, view: { ticks: 999 } });
  api.store.write = write;
  await api.clock.advance(2000);
  expect(await api.read(first, "{ winners view }")).toMatchObject({ winners: [0, 1], view: { ticks: 1000 } });
});
