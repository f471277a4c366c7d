import { createRules } from "@deckwright/engine";
import { compareRuns, confirmationOf, createPlan, type PlanInput, type Tuning } from "@deckwright/lab";
import { toy } from "./games/toy.ts";
import { runOf, summaryOf } from "./runs.ts";

export const META = { command: "deckwright sim toy --games 4000", release: "1.2.3" };

/** In the toy game a card's attack is its worth, so these are one strong card, one weak and three even. */
const WORTHS = [40, 0, 20, 20, 20];

export function planOf(names: string[], input: PlanInput = {}, worths = WORTHS) {
  const cards = worths.map((attack, i) => ({ id: `c${i}`, name: names[i], attack }));
  return createPlan(toy, createRules(toy, { cards, settings: { deckSize: 1 } }), input);
}

/** With costs, which the toy game lacks, and a second run. */
export function simulationOf(names: string[], seed = "1") {
  const summary = summaryOf(planOf(names, { seed }), 4000, 5);
  const cards = summary.cards.map((card, i) => ({ ...card, cost: [10, 2, 9, null, 1][i] }));
  const second = summaryOf(planOf(names, { seed }, [20, 0, 20, 20, 40]), 4000, 5);
  return { summary: { ...summary, cards }, confirm: confirmationOf(summary, second) };
}

export function roundRobinOf(names: string[]) {
  return summaryOf(planOf(names, { decks: [0, 1, 2].map((i) => ({ name: names[i], cards: [`c${i}`] })) }), 1200);
}

export function comparisonOf(names: string[]) {
  const [from, to] = [WORTHS, [20, 0, 20, 20, 20]].map((worths) => {
    const plan = planOf(names, {}, worths);
    return { plan, run: runOf(plan, 4000) };
  });
  return compareRuns(toy, from, to, 5);
}

/** The first card is edited, and the second is left unfixed. */
export function tuningOf(names: string[]): Tuning {
  const comparison = comparisonOf(names);
  return {
    game: "toy",
    seed: "1",
    band: 5,
    rounds: 3,
    games: 20_000,
    locked: ["c1"],
    edits: [{ id: "c0", name: names[0], column: "attack", before: 40, after: 20 }],
    unfixed: [{ ...comparison.after.cards[1], reason: "It is locked." }],
    comparison,
    confirm: null,
  };
}
