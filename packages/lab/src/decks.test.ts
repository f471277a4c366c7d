import { toy, toyRules } from "@deckwright/testing/games/toy";
import { coverageOf, range, summaryOf } from "@deckwright/testing/runs";
import { expect, test } from "vitest";
import { confirmationOf } from "./confirm.ts";
import { createPlan } from "./plan.ts";
import { equilibriumOf } from "./statistics/equilibrium.ts";
import { withMatchups } from "./testing/toy-variants.ts";

/** Rock, paper and scissors, won by 10, 20 and 30 points. Each deck's share is as the margin between the other two. */
const CYCLE = [
  [50, 40, 70],
  [60, 50, 20],
  [30, 80, 50],
];
const CYCLE_MIX = [3 / 6, 2 / 6, 1 / 6];
const withFourth = (row) => [...CYCLE.map((rates, i) => [...rates, 100 - row[i]]), [...row, 50]];

function roundRobin(percents, deals, seed = "1", band = 1) {
  const game = withMatchups(percents);
  const decks = percents.map((_, i) => ({ name: `d${i}`, cards: [`c${i}`] }));
  const rules = toyRules(Array(percents.length).fill(0), 2, { deckSize: 1 });
  return summaryOf(createPlan(game, rules, { decks, seed }), deals, band, game);
}

test.each([
  ["a cycle", CYCLE, CYCLE_MIX],
  ["a dominant deck", withFourth([55, 51, 90]), [0, 0, 0, 1]],
  ["a deck that beats two of three, and still loses to the mix", withFourth([30, 55, 60]), [...CYCLE_MIX, 0]],
])("the equilibrium of %s is the one worked out by hand", (_, percents, mix) => {
  const shares = equilibriumOf(percents.map((row) => row.map((percent) => percent / 100)));
  expect(shares).toEqual(mix.map((share) => expect.closeTo(share, 6)));
});

test("a round robin tells viable, dead and dominant decks, and is unsure of twins", () => {
  const verdicts = (percents) => roundRobin(percents, 9600).equilibrium.map(({ verdict }) => verdict);
  expect(verdicts(withFourth([25, 55, 55]))).toEqual(["viable", "viable", "viable", "dead"]);
  expect(verdicts(withFourth([60, 60, 60]))).toEqual(["dead", "dead", "dead", "dominant"]);
  expect(verdicts(withFourth(CYCLE[0]))).toEqual(["unsure", "viable", "viable", "unsure"]);
});

test("the intervals of matchups, decks and shares hold the truth about 95% of the time", () => {
  const runs = range(100).map((seed) => roundRobin(CYCLE, 600, `${seed}`));
  const coverages = [
    ({ matchups }) => range(3).map((i) => [matchups[i][(i + 1) % 3], CYCLE[i][(i + 1) % 3] / 100]),
    ({ decks }) => decks.map((deck, i) => [deck, [0.55, 0.4, 0.55][i]]),
    ({ equilibrium }) => equilibrium.map((row, i) => [row, CYCLE_MIX[i]]),
  ].map((casesOf) => coverageOf(runs.flatMap(casesOf)));
  expect(Math.min(...coverages)).toBeGreaterThan(0.91);
  expect(Math.max(...coverages)).toBeLessThan(0.985);
});

test("the first seat's advantage cancels, and a matchup mirrors its opposite", () => {
  const decks = [0, 1].map((i) => ({ name: `d${i}`, cards: [`c${i}`] }));
  const { matchups, seats } = summaryOf(createPlan(toy, toyRules([10, 0], 2, { deckSize: 1 }), { decks }), 10_000);
  expect([seats[0].winRate, matchups[0][1].winRate]).toEqual([expect.closeTo(0.55, 1.5), expect.closeTo(0.6, 1.5)]);
  expect(matchups[1][0].winRate).toBeCloseTo(1 - matchups[0][1].winRate, 5);
  expect(matchups[1][0].low).toBeCloseTo(1 - matchups[0][1].high, 5);
  expect(matchups[0][0]).toBeNull();
});

test("of decks just inside the band, any is called dominant or dead in at most one run in twenty", () => {
  const ladder = range(4).map((i) => range(4).map((j) => 50 + 5 * Math.sign(i - j)));
  const verdicts = (seed, deals, band) => roundRobin(ladder, deals, `${seed}`, band).equilibrium.map((d) => d.verdict);
  const alarms = range(40).filter((seed) => /dominant|dead/.test(verdicts(seed, 4800, 5.01).join()));
  expect(alarms.length).toBeLessThanOrEqual(2);
  expect(verdicts(1, 24_000, 1)).toEqual(["dead", "dead", "dead", "dominant"]);
  expect(verdicts(1, 24_000, 10)).toEqual(["viable", "viable", "viable", "viable"]);
});

test("a second bot's run says which decks' results depend on the bot, even under the same verdict", () => {
  const [first, same, better] = [65, 65, 88].map((rate, seed) =>
    roundRobin(
      [
        [50, rate, rate],
        [100 - rate, 50, 50],
        [100 - rate, 50, 50],
      ],
      3000,
      `${seed}`,
    ),
  );
  expect(confirmationOf(first, same).decks.map(({ dependsOnBot }) => dependsOnBot)).toEqual([false, false, false]);
  expect(confirmationOf(first, better).decks[0]).toMatchObject({
    winRate: expect.closeTo(0.88, 1.5),
    verdict: "dominant",
    changed: false,
    dependsOnBot: true,
  });
  expect(confirmationOf(first, roundRobin(CYCLE, 3000)).decks[0]).toMatchObject({ verdict: "viable", changed: true });
});
