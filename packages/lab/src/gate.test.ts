import { toy, toyRules } from "@deckwright/testing/games/toy";
import { coverageOf, range } from "@deckwright/testing/runs";
import { describe, expect, test } from "vitest";
import { isSettled, judgeGate } from "./gate.ts";
import { createPlan } from "./plan.ts";
import { runPlan } from "./run.ts";
import { summarise } from "./summary.ts";
import { runnerOf, withMatchups } from "./testing/toy-variants.ts";

async function settle(worths, band, { games = 64_000, game = toy, runner = runnerOf(game), ...input } = {}) {
  const plan = createPlan(game, toyRules(worths, 2, { deckSize: 1 }), input);
  const isEnough = (run) => isSettled(summarise(game, plan, run, band));
  return summarise(game, plan, await runPlan(game, plan, runner, { games, isEnough }), band);
}
const verdictsOf = ({ cards }) => cards.map(({ verdict }) => verdict).join(" ");
const ids = (cards) => cards.map(({ id }) => id);

describe("settling", () => {
  test("stops at the first look that gives every card a verdict, however the matches were shared out", async () => {
    const summary = await settle([0, 8, 8, 16], 3);
    expect(verdictsOf(summary)).toBe("weak fair fair strong");
    expect(summary.looks).toBe(6);
    expect([4000, 8000, 16_000]).toContain(summary.games);
    expect(await settle([0, 8, 8, 16], 3, { runner: runnerOf(toy, 5, 1) })).toEqual(summary);
  });

  test("keeps its error rates, though it looks as it goes", async () => {
    // Cards at the band's edge keep a run going until luck gives them a verdict.
    const runs = await Promise.all(range(150).map((seed) => settle([0, 20], 10.01, { games: 8000, seed: `${seed}` })));
    expect(runs.filter((run) => /strong|weak/.test(verdictsOf(run))).length).toBeLessThanOrEqual(7);
    // 95%, less twice the error of so few runs.
    expect(coverageOf(runs.map(({ cards }) => [cards[1], 10]))).toBeGreaterThan(0.915);
    // The margin is that of a third of the usual risk: 2.394 errors, each of 100 × √(0.2275 ÷ 2 ÷ 8,000) points.
    const { effect, high } = runs.find(({ games }) => games === 8000).cards[1];
    expect(high - effect).toBeCloseTo(2.394 * 0.377, 1);
  });

  test("waits for the verdicts of decks", async () => {
    const game = withMatchups([
      [50, 56],
      [44, 50],
    ]);
    const decks = [0, 1].map((i) => ({ name: `d${i}`, cards: [`c${i}`] }));
    const { equilibrium, games } = await settle([0, 0], 4, { game, decks });
    expect(equilibrium.map(({ verdict }) => verdict)).toEqual(["dominant", "dead"]);
    expect(games).toBeGreaterThan(2000);
  });
});

describe("the gate", () => {
  test("passes fair cards, and fails on one that is off", async () => {
    expect(judgeGate(await settle([5, 5, 5], 3), false)).toMatchObject({ outcome: "passed", excused: [] });
    const { outcome, off } = judgeGate(await settle([0, 0, 0, 0, 0, 0, 7], 3), false);
    expect([outcome, ids(off)]).toEqual(["failed", ["c6"]]);
  });

  test("lets a card at the band's edge through only if its interval is within a band and a half", async () => {
    const [long, short] = await Promise.all([16_000, 300].map((games) => settle([0, 6], 3, { games })));
    expect(verdictsOf(long)).toBe("unsure unsure");
    expect(judgeGate(long, false).outcome).toBe("passed");
    expect(judgeGate(short, false)).toMatchObject({ outcome: "undecided", unjudged: { length: 2 } });
  });

  /** The given seat or bot wins 99.6% of the matches, whatever the cards are. */
  const rigged = (winnerOf) => ({
    ...toy,
    start(setup) {
      const match = toy.start(setup);
      const moves = [];
      const apply = (seat, action) => moves.push(action) && match.apply(seat, action);
      const isFair = setup.seed.stream(1, 9).below(125) === 0;
      const result = () =>
        match.result() && (isFair ? match.result() : { ...match.result(), winners: [winnerOf(moves)] });
      return { ...match, apply, result };
    },
  });

  test.each([
    ["a seat", rigged(() => 0), ["random"], /ends the same way/],
    ["a bot", rigged((moves) => moves.indexOf(1)), ["trying", "idle"], /"idle" is outclassed/],
  ])("judges nothing, and soon, when %s decides the matches", async (_, game, bots, warning) => {
    const summary = await settle([0, 0, 0, 40], 3, { game, bots });
    expect(summary).toMatchObject({ lopsided: true, games: 2000, warnings: [expect.stringMatching(warning)] });
    expect(summary.cards[3].high).toBeLessThan(3);
    expect(verdictsOf(summary)).toBe("unsure unsure unsure unsure");
    expect(judgeGate(summary, true).outcome).toBe("undecided");
  });

  test("lets unmodelled cards and parts through only when lenient, and never a whole set of them", async () => {
    const outcomes = async (unmodelled) => {
      const summary = await settle([5, 5, 5], 3, { coverage: { inSheet: 4, played: 4, unmodelled } });
      return [false, true].map((lenient) => judgeGate(summary, lenient).outcome);
    };
    expect(await outcomes(["c0"])).toEqual(["undecided", "passed"]);
    expect(await outcomes(["tower"])).toEqual(["undecided", "passed"]);
    expect(await outcomes(["c0", "c1", "c2"])).toEqual(["undecided", "undecided"]);
  });
});
