import type { Game } from "@deckwright/engine";
import type { Plan } from "@deckwright/lab";
import { Batch, estimateEffects, summarise } from "@deckwright/lab";
import { toy } from "./games/toy.ts";

export function tallyOf(plan: Plan, count: number, first = 0, game: Game = toy) {
  const outcome = new Batch(game, plan).playRange({ first, count });
  if ("failure" in outcome) throw new Error(outcome.failure.message);
  return outcome.tally;
}

export function runOf(plan: Plan, deals: number, game: Game = toy) {
  const tally = tallyOf(plan, deals, 0, game);
  const work = estimateEffects(game, plan, tally);
  let step = work.next();
  while (!step.done) step = work.next();
  return { tally, effects: step.value, looks: 1, partial: false };
}

export function summaryOf(plan: Plan, deals: number, band?: number, game: Game = toy) {
  return summarise(game, plan, runOf(plan, deals, game), band);
}

export function range(length: number): number[] {
  return [...Array(length).keys()];
}

/** The share of intervals that hold their true value. */
export function coverageOf(cases: [{ low: number | null; high: number | null }, number][]): number {
  const held = cases.filter(([{ low, high }, truth]) => low !== null && high !== null && low <= truth && truth <= high);
  return held.length / cases.length;
}
