// Cards also look even when they no longer matter, because one seat wins or nobody does. That is no way to balance a set.
import { type Plan, rotationsOf } from "../plan.ts";
import type { Run } from "../run.ts";
import { sum } from "../statistics/arithmetic.ts";
import { strataOf } from "../statistics/rates.ts";
import { dealCount, Total, WIN } from "../tally.ts";

/** In points: how far the best seat's win rate, and the share of draws, may rise for nothing. */
export const FREE_RISE = { seat: 5, draws: 15 };
/** Draws that rise by more than this shrink every effect so much that none can be trusted. */
const SPOILING_DRAWS = 40;

function pointsOf(plan: Plan, { tally }: Run): { seat: number; draws: number } {
  const games = dealCount(tally) * rotationsOf(plan);
  const scores = plan.bots.map((_, seat) => sum(strataOf(tally, seat).map(({ score }) => score)));
  return { seat: (100 * Math.max(...scores)) / (WIN * games), draws: (100 * tally.totals[Total.draws]) / games };
}

/** In bands: how much edits make the game too one-sided or too drawn. Infinity if they spoil it. */
export function harmOf(plan: Plan, band: number, unedited: Run, edited: Run): number {
  const [before, after] = [pointsOf(plan, unedited), pointsOf(plan, edited)];
  if (edited.effects.size === 0 || after.draws - before.draws > SPOILING_DRAWS) return Infinity;
  const excess = (key: "seat" | "draws"): number => Math.max(0, after[key] - before[key] - FREE_RISE[key]) / band;
  // A broken card's luck may have hidden a seat's advantage, and it must be mended all the same.
  return Math.min(1, excess("seat")) + excess("draws");
}
