import type { Game } from "@deckwright/engine";
import { Batch } from "../batch.ts";
import type { Plan } from "../plan.ts";
import { estimateEffects } from "../statistics/effects.ts";
import { summarise } from "../summary.ts";
import { toy } from "./toy-game.ts";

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
