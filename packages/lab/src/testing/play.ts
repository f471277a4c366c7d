import { Batch } from "../batch.ts";
import type { Plan } from "../plan.ts";
import { summarise } from "../summary.ts";
import { toy } from "./toy-game.ts";

export function tallyOf(plan: Plan, count: number, first = 0) {
  const outcome = new Batch(toy, plan).playRange({ first, count });
  if ("failure" in outcome) throw new Error(outcome.failure.message);
  return outcome.tally;
}

export function summaryOf(plan: Plan, deals: number, band?: number) {
  return summarise(toy, plan, { tally: tallyOf(plan, deals), partial: false }, band);
}
