import { clash, createDeck, createRules, duel, fish } from "@deckwright/engine";
import { builtInCards } from "@deckwright/sheets";
import { toy, toyRules } from "@deckwright/testing/games/toy";
import { range, summaryOf } from "@deckwright/testing/runs";
import { describe, expect, test } from "vitest";
import { Batch } from "../batch.ts";
import { createPlan } from "../plan.ts";
import { runnerOf, withCombo, withMatchups } from "../testing/toy-variants.ts";
import { Trials } from "../trials/trials.ts";
import { findMeta, surveyCombos } from "./meta.ts";

const WORTHS = [0, 1, 2, 3, 4, 5, 6, 9, 10, 11, 3, 2];
const planOf = (game, settings = {}, input = {}) =>
  createPlan(game, toyRules(WORTHS, 2, { deckSize: 4, ...settings }), input);
const search = (game, plan, options, runner = runnerOf(game)) => findMeta(game, plan, runner, 1.5, options);

test("the best deck is the best cards, and its figures are the true ones", async () => {
  const { decks, cards, combos, unwanted, lastReply } = await search(toy, planOf(toy), { games: 60_000 });
  expect(decks[0].cards.toSorted()).toEqual(["c6", "c7", "c8", "c9"]);
  // It is worth 36 points, and a random deck 4 × 56 / 12.
  expect(decks[0].againstRandom.low).toBeLessThan(0.6733);
  expect(decks[0].againstRandom.high).toBeGreaterThan(0.6733);
  expect(cards.find(({ id }) => id === "c9")).toMatchObject({ share: 1, copies: 1 });
  expect(unwanted).toEqual(expect.arrayContaining(["c0", "c1", "c2"]));
  expect(combos).toEqual([]);
  expect(lastReply.low).toBeLessThan(1);
});

test("where decks beat each other in a ring, the mix holds them all", async () => {
  const ring = withMatchups([
    [50, 80, 20, 90],
    [20, 50, 80, 90],
    [80, 20, 50, 90],
    [10, 10, 10, 50],
  ]);
  const plan = createPlan(ring, toyRules([0, 0, 0, 0], 2, { deckSize: 1 }));
  const { cards } = await search(ring, plan, { games: 40_000 });
  expect(cards.map(({ share }) => Math.round(3 * share))).toEqual([1, 1, 1, 0]);
});

test("a deck that beats all the others is dominant only once a reply to it has failed", async () => {
  // A later card always beats an earlier one, and there are so many that a short search may end while it still climbs.
  const ladder = withMatchups(range(300).map((i) => range(300).map((j) => 50 + 50 * Math.sign(i - j))));
  const rules = toyRules(Array(300).fill(0), 2, { deckSize: 1 });
  const endings = new Set();
  for (const seed of ["0", "9", "10", "11"]) {
    const { lastReply, decks } = await search(ladder, createPlan(ladder, rules, { seed }), { games: 2000 });
    endings.add(`the last reply ${lastReply.gain > 0 ? "won" : "lost"}: ${decks[0].verdict}`);
  }
  expect([...endings].sort()).toEqual(["the last reply lost: dominant", "the last reply won: viable"]);
});

describe("a combo of the two worst cards", () => {
  const game = withCombo(toy, 25);

  test("is measured, built round, and shown in a match that it decides", async () => {
    const plan = planOf(game);
    const { combos, decks } = await search(game, plan, { games: 30_000 });
    expect(combos).toMatchObject([{ cards: ["c0", "c1"], copies: [1, 1] }]);
    const [{ effect, low, high, example }] = combos;
    expect(Math.abs(effect - 25)).toBeLessThan(high - low);
    expect(decks[0]).toMatchObject({
      name: expect.stringContaining("c0 + c1"),
      cards: expect.arrayContaining(["c0", "c1"]),
    });
    const winnersWith = (played, deck) =>
      new Batch(played, planOf(played, {}, { seed: example.seed, deck })).playMatch(example.match).result.winners;
    expect(winnersWith(game, example.deck)).toEqual([example.seat]);
    expect(winnersWith(toy, example.deck)).toEqual([1 - example.seat]);
  });

  test("is suspected by a plain run, which suspects nothing without it", () => {
    expect(summaryOf(planOf(game), 3000, 1.5, game).suspectedCombos).toMatchObject([{ cards: ["c0", "c1"] }]);
    expect(summaryOf(planOf(toy), 3000).suspectedCombos).toBeUndefined();
  });
});

test("two bad cards whose harm does not add up are no combo", async () => {
  const game = withCombo(toy, 20);
  const plan = createPlan(game, toyRules([0, 0, ...Array(10).fill(20)], 2, { deckSize: 4 }));
  expect(await surveyCombos(new Trials(game, plan, runnerOf(game), 0, {}), 1.5, 30_000)).toMatchObject({
    combos: [],
    pairs: { tried: expect.toSatisfy((tried) => tried > 0) },
  });
});

test("with no interaction, at most one run in twenty reports a combo, even with a band of 0", async () => {
  let [alarms, tried] = [0, 0];
  for (const seed of range(60)) {
    const trials = new Trials(toy, planOf(toy, {}, { seed: `${seed}` }), runnerOf(toy), 0, {});
    const { combos, pairs } = await surveyCombos(trials, 0, 5000);
    alarms += Math.sign(combos.length);
    tried += pairs.tried;
  }
  expect(tried).toBeGreaterThan(10);
  expect(alarms).toBeLessThanOrEqual(3);
});

test("lanes and timing change nothing, and no figure comes from a deal of the search", async () => {
  const [plan, runner] = [planOf(toy), runnerOf(toy, 7, 1)];
  const seeds = new Set();
  const play = (sent, deals) => {
    if (sent.decks.length > 0) seeds.add(sent.seed);
    else expect(sent.seed).not.toBe(plan.seed);
    return runner.play(sent, deals);
  };
  expect(await search(toy, plan, { games: 3000 }, { lanes: 7, play })).toEqual(
    await search(toy, plan, { games: 3000 }),
  );
  expect([...seeds]).toEqual([plan.seed]);
});

test.each([1000, 2700])("it plays at most the %i matches that it is given", async (games) => {
  const cards = range(72).map((i) => ({ id: `c${i}`, cost: 1, attack: 1 + (i % 5), health: 2, faction: `F${i % 12}` }));
  const factions = createPlan(duel, createRules(duel, { cards, settings: { deckSize: 6 } }), { bots: ["random"] });
  const combo = withCombo(toy, 40);
  for (const meta of [await search(duel, factions, { games }), await search(combo, planOf(combo), { games })]) {
    expect(meta.games).toBeLessThanOrEqual(games);
    expect(meta.decks[0].againstRandom.winRate).not.toBeNull();
  }
});

test("decks keep to factions and copies, and to a game's own rule", async () => {
  const cards = range(18).map((i) => ({
    id: `c${i}`,
    cost: 1 + (i % 3),
    attack: 1 + (i % 5),
    health: 2,
    faction: ["Red", "Blue", ""][i % 3],
    copies: 1 + (i % 2),
  }));
  const mirrors = [...builtInCards(clash).slice(0, 8), ...range(3).map((i) => ({ id: `m${i}`, type: "mirror" }))];
  for (const [game, input] of [
    [duel, { cards, settings: { deckSize: 10 } }],
    [clash, { cards: mirrors, settings: { matchSeconds: 5, overtimeSeconds: 0 } }],
  ]) {
    const plan = createPlan(game, createRules(game, input), { bots: ["random"] });
    const { decks, factions } = await search(game, plan, { games: 1000 });
    expect(decks.length).toBeGreaterThan(1);
    for (const deck of decks) expect(createDeck(game, plan.rules, deck.cards)).toHaveLength(game === duel ? 10 : 8);
    expect(new Set(decks.map(({ name }) => name)).size).toBe(decks.length);
    if (game === duel) expect(factions[0].share + factions[1].share).toBeCloseTo(1, 4);
  }
});

test.each([
  ["Playing random decks", false],
  ["Measuring the decks on fresh deals", true],
])("an interruption while %s gives what was found", async (when, hasDecks) => {
  const stop = new AbortController();
  const onProgress = ({ stage }) => stage === when && stop.abort();
  const meta = await search(toy, planOf(toy), { games: 20_000, signal: stop.signal, onProgress });
  expect(meta).toMatchObject({ partial: true, matchups: [], lastReply: null });
  expect(meta.decks.length > 0).toBe(hasDecks);
  for (const deck of meta.decks) expect(deck).toMatchObject({ verdict: "unsure", againstRandom: { winRate: null } });
});

test("bad input is refused with its cause", async () => {
  await expect(search(fish, createPlan(fish, createRules(fish)))).rejects.toThrow("no card set");
  await expect(search(toy, createPlan(toy, toyRules(WORTHS, 3)))).rejects.toThrow("2 players, not 3");
  await expect(search(toy, planOf(toy, {}, { bots: ["random", "trying"] }))).rejects.toThrow("one bot");
  await expect(search(toy, planOf(toy), { games: 999 })).rejects.toThrow("games");
  await expect(search(toy, planOf(toy, { throwPercent: 1 }))).rejects.toThrow("The table fell over");
});
