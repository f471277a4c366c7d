import { createRules, duel } from "@deckwright/engine";
import { range } from "@deckwright/testing/runs";
import { expect, test } from "vitest";
import { createExperiment, runSimulation } from "./experiment.ts";
import { simulationFindings } from "./findings/simulation.ts";
import { runnerOf } from "./testing/toy-variants.ts";

/** Three creatures at each cost, with fair numbers for it. */
const curveTo = (dearest) =>
  range(3 * dearest).map((i) => {
    const cost = 1 + Math.floor(i / 3);
    return { id: `c${i}`, cost, attack: cost + (i % 3), health: cost + 2 - (i % 3) };
  });

function simulate(cards, settings) {
  const experiment = createExperiment(duel, createRules(duel, { cards, settings }), {});
  return runSimulation(experiment, runnerOf(duel), { games: 300 });
}

test("a run whose matches end before the dear cards are cast leads with that, and with settings that work", async () => {
  const cards = curveTo(9);
  const result = await simulate(cards, { health: 10 });
  const isFlagged = (cost) => result.cards.find((card) => card.cost === cost).seldomAffordable === true;
  expect([1, 2, 3, 8, 9].map(isFlagged)).toEqual([false, false, false, true, true]);
  expect(result.warnings[0]).toMatch(/^The rules do not suit this set: .* These settings suit it: health=\d+/);
  expect(simulationFindings(duel, result).headline).toBe("The rules do not suit this set");

  const suited = await simulate(cards, { ...result.settings, ...result.unsuited.suggestion.settings });
  expect(suited.unsuited).toBeUndefined();
  const playRateOfDearest = (run) => run.cards.at(-1).playRate;
  expect(playRateOfDearest(suited)).toBeGreaterThan(3 * playRateOfDearest(result));
});

test("one dear card is marked in its row, and the rules are not blamed", async () => {
  const result = await simulate([...curveTo(3), { id: "titan", cost: 10, attack: 9, health: 9 }], { health: 10 });
  expect(result.cards.filter(({ seldomAffordable }) => seldomAffordable).map(({ id }) => id)).toEqual(["titan"]);
  expect(result.unsuited).toBeUndefined();
});
