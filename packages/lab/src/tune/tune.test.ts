import { createRules, duel, fish } from "@deckwright/engine";
import { describe, expect, test } from "vitest";
import { createPlan } from "../plan.ts";
import { runnerOf, statRules, statToy, withCombo, worthOf } from "../testing/toy-variants.ts";
import { Scope } from "./levers.ts";
import { tuneCards } from "./tune.ts";
import { variantsOf } from "./variants.ts";

const EVEN = [2, 3, 4, 5].flatMap((cost) => [0, 1].map((lean) => [cost, cost + lean, cost - lean]));
/** c0 is 12 points too strong, and c1 is 10 too weak. */
const BROKEN = [[2, 5, 5], [6, 3, 4], ...EVEN];
const BAND = 3;

const planOf = (stats) => createPlan(statToy, statRules(stats));
const tune = (stats, options = {}, runner = runnerOf(statToy)) => tuneCards(statToy, planOf(stats), runner, options);
const editedIds = ({ edits }) => [...new Set(edits.map(({ id }) => id))];

function trueEffects(stats, { edits }) {
  const cards = statRules(stats).cards.map((card) => ({ ...card }));
  for (const { id, column, after } of edits) cards.find((card) => card.id === id)[column] = after;
  const worths = cards.map(worthOf);
  return worths.map((worth) => worth - worths.reduce((a, b) => a + b) / worths.length);
}

test("it mends the broken cards and no others, and checks them on a fresh seed and with a second bot", async () => {
  const seeds = new Map();
  const runner = runnerOf(statToy);
  let played = 0;
  const play = (plan, range) => {
    seeds.set(plan.seed, plan);
    played += range.count;
    return runner.play(plan, range);
  };
  const tuning = await tune(BROKEN, { confirm: "trying", games: 8000 }, { lanes: 1, play });
  expect(editedIds(tuning)).toEqual(["c0", "c1"]);
  expect(Math.max(...trueEffects(BROKEN, tuning).map(Math.abs))).toBeLessThanOrEqual(BAND);
  expect(tuning).toMatchObject({ unfixed: [], games: played, comparison: { seed: "1" }, confirm: { bot: "trying" } });
  expect(tuning.comparison.cards[0]).toMatchObject({ verdictBefore: "strong", significant: true });
  expect([...seeds.keys()].filter((seed) => /^1\/tune\/\d+$/.test(seed))).toHaveLength(tuning.rounds);
});

test("a fair set gets no edits", async () => {
  expect(await tune(EVEN)).toMatchObject({ edits: [], unfixed: [] });
});

test("locked and unmodelled cards are left alone, and only the first get a verdict", async () => {
  const coverage = { inSheet: 10, played: 10, unmodelled: ["c1"] };
  const plan = createPlan(statToy, statRules(BROKEN), { coverage });
  const { edits, unfixed } = await tuneCards(statToy, plan, runnerOf(statToy), { lock: ["c0"], games: 4000 });
  expect(edits).toEqual([]);
  expect(unfixed).toMatchObject([{ id: "c0", reason: "It is locked." }]);
});

test("a card whose estimate strays past the band is not said to be unfixed", async () => {
  const lock = EVEN.map((_, i) => `c${i}`).slice(1);
  const { comparison, unfixed } = await tune(EVEN, { lock, games: 300, rounds: 2 });
  expect(comparison.after.cards.some(({ effect }) => Math.abs(effect) > BAND)).toBe(true);
  expect(unfixed).toEqual([]);
});

test("lanes and timing change nothing", async () => {
  const options = { games: 1500, rounds: 4 };
  expect(await tune(BROKEN, options, runnerOf(statToy, 5, 1))).toEqual(await tune(BROKEN, options));
});

test.each([2, 3, 5])("when %i rounds run out, it ends on a set that it played whole", async (rounds) => {
  const runner = runnerOf(statToy);
  const plans = [];
  const play = (plan, range) => plans.push(plan) && runner.play(plan, range);
  const tuning = await tune(BROKEN, { games: 1000, rounds }, { lanes: 1, play });
  const searched = plans.filter(({ seed }) => seed !== "1").map(({ rules }) => rules.cards);
  expect(searched).toContainEqual(plans.at(-1).rules.cards);
  expect(editedIds(tuning)).toContain("c0");
  expect(tuning.rounds).toBeLessThanOrEqual(rounds);
});

describe("an interruption", () => {
  const stopped = (when) => {
    const stop = new AbortController();
    return tune(BROKEN, { games: 2000, rounds: 4, signal: stop.signal, onProgress: (at) => when(at) && stop.abort() });
  };

  test.each([1, 2])("in round %i gives no edit, as none has been tried", async (round) => {
    const tuning = await stopped((at) => at.round === round);
    expect(tuning).toMatchObject({ partial: true, rounds: round - 1, edits: [], comparison: null, confirm: null });
  });

  test("later keeps the best edits, and does not claim to have checked them", async () => {
    const tuning = await stopped(({ stage }) => stage === "confirm");
    expect(tuning).toMatchObject({ partial: true, comparison: null });
    expect(editedIds(tuning)).toContain("c0");
  });
});

test("edits are whole, in range, and either nerfs or buffs; a wall gains no attack", async () => {
  const cards = [
    { id: "wall", cost: 2, attack: 0, health: 5 },
    { id: "giant", cost: 9, attack: 9, health: 1 },
  ];
  const rules = createRules(duel, { cards });
  const scope = new Scope(duel, duel.cards, createPlan(duel, rules), {});
  const levers = await scope.leversOf(null, [0, 1], 0);
  const room = { dimensions: scope.slopeGuess.length, maxStep: Infinity, mayStrengthen: true };
  const [walls, giants] = [0, 1].map((card) => variantsOf(levers.get(card), room));
  expect(walls.filter(({ changes }) => "attack" in changes)).toEqual([]);
  expect(giants.map(({ changes }) => changes)).toEqual(
    expect.arrayContaining([{ cost: 8 }, { attack: 8 }, { health: 2 }]),
  );
  const isSensible = ({ changes, shifts }) =>
    Object.values(changes).every((value) => Number.isInteger(value) && value >= 1) &&
    (changes.cost ?? 0) <= rules.settings.maxMana &&
    Math.min(...shifts) * Math.max(...shifts) >= 0;
  expect([...walls, ...giants].filter((variant) => !isSensible(variant))).toEqual([]);
});

test("it keeps to the columns and the step that it is given", async () => {
  const { edits } = await tune(BROKEN, { games: 4000, rounds: 5, columns: ["HP"], maxStep: 2 });
  expect(edits).toMatchObject([
    { id: "c0", column: "health", before: 5, after: 3 },
    { id: "c1", column: "health", before: 4, after: 6 },
  ]);
});

test("it finds out which way a game's own column helps", async () => {
  const upsideDown = {
    ...statToy,
    start: (setup) => {
      const cards = setup.rules.cards.map((card) => ({ ...card, attack: 10 - 2 * card.attack }));
      return statToy.start({ ...setup, rules: { ...setup.rules, cards } });
    },
  };
  const plan = createPlan(upsideDown, statRules([[1, 1, 1], ...Array(9).fill([1, 5, 1])]));
  const { edits, unfixed } = await tuneCards(upsideDown, plan, runnerOf(upsideDown), {
    columns: ["attack"],
    games: 8000,
  });
  expect([edits, unfixed]).toMatchObject([[{ id: "c0", before: 1, after: 5 }], []]);
});

test("a card that starts inside the band is left alone, however far out the edits leave it", async () => {
  // The cards are worth 32, 8, 0, 0 and 0, so c1 is even. With c0 mended, it is over two bands strong.
  const stats = [[1, 9, 9], [2, 4, 4], ...Array(3).fill([2, 2, 2])];
  const lock = ["c2", "c3", "c4"];
  expect(editedIds(await tune(stats, { lock, band: 2, games: 10_000, rounds: 8 }))).toEqual(["c0"]);
});

test.each([
  ["every match a draw", [0, 1]],
  ["one seat always win", [0]],
])("an edit that evens the cards by making %s is taken back", async (_, winners) => {
  const brittle = {
    ...statToy,
    start(setup) {
      const match = statToy.start(setup);
      if (setup.rules.cards[0].cost <= 3) return match;
      return { ...match, result: () => match.result() && { ...match.result(), winners } };
    },
  };
  const lock = EVEN.map((_, i) => `c${i + 1}`);
  const plan = createPlan(brittle, statRules([[2, 6, 6], ...EVEN]));
  const tuning = await tuneCards(brittle, plan, runnerOf(brittle), { columns: ["cost"], lock, games: 1500, rounds: 3 });
  expect(tuning.edits.filter(({ after }) => after > 3)).toEqual([]);
  expect(tuning.unfixed).toMatchObject([{ id: "c0", reason: expect.stringContaining("one-sided") }]);
});

test("a weak card that is half of a combo is not made stronger, and the other weak card is", async () => {
  const game = withCombo(statToy, 30);
  const rules = statRules([[6, 1, 1], [2, 2, 2], [6, 1, 2], ...EVEN], 4);
  const tuning = await tuneCards(game, createPlan(game, rules), runnerOf(game), { games: 20_000, rounds: 5 });
  expect(tuning.combos).toMatchObject([{ cards: ["c0", "c1"] }]);
  expect(tuning.edits.filter(({ id }) => id === "c0")).toEqual([]);
  expect(editedIds(tuning)).toContain("c2");
  expect(tuning.unfixed).toContainEqual(
    expect.objectContaining({ id: "c0", reason: expect.stringContaining('combo with "c1"') }),
  );
});

test("a number that is more than enough is cut down to size", async () => {
  const capped = {
    ...statToy,
    start: (setup) => {
      const cards = setup.rules.cards.map((card) => ({ ...card, attack: Math.min(card.attack, 9) }));
      return statToy.start({ ...setup, rules: { ...setup.rules, cards } });
    },
  };
  const plan = createPlan(capped, statRules([[1, 15, 1], ...Array(9).fill([1, 5, 1])]));
  const { edits } = await tuneCards(capped, plan, runnerOf(capped), { columns: ["attack"], games: 6000 });
  expect(edits).toMatchObject([{ id: "c0", after: expect.toSatisfy((attack) => attack <= 6) }]);
});

test("with nothing that it may edit, it says so before any match", async () => {
  const idle = { lanes: 1, play: () => expect.unreachable() };
  const lock = EVEN.map((_, i) => `c${i}`);
  await expect(tune(EVEN, { lock }, idle)).rejects.toThrow("every card is locked");
  await expect(tune(EVEN, { maxStep: 0.5 }, idle)).rejects.toThrow("by 0.5 or less in cost, attack, health");
  await expect(tune(EVEN, { columns: ["helth"] }, idle)).rejects.toThrow('Did you mean "health"');
});

test("bad input is refused with its cause", async () => {
  await expect(tune(EVEN, { lock: ["c00"] })).rejects.toThrow('no card "c00"');
  await expect(tune(EVEN, { band: 0 })).rejects.toThrow("band above 0");
  await expect(tune(EVEN, { rounds: 1 })).rejects.toThrow("rounds");
  await expect(tune(EVEN, { games: 20 })).rejects.toThrow("nothing to tune by");
  await expect(tuneCards(fish, createPlan(fish, createRules(fish)), runnerOf(fish))).rejects.toThrow("no cards");
});
