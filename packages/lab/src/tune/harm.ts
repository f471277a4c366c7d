// Cards also look even when they no longer matter, because one seat wins or nobody does. That is no way to balance a set.
import { type Plan, rotationsOf } from "../plan.ts";
import type { Run } from "../run.ts";
import { sum } from "../statistics/arithmetic.ts";
import { spreadOfSeats, strataOf } from "../statistics/rates.ts";
import { dealCount, Total, WIN } from "../tally.ts";

/** In points: how far the best seat's win rate, and the share of draws, may rise for nothing. */
export const FREE_RISE = { seat: 5, draws: 15 };
/** Results that vary less than this share of what they did shrink every effect so much that none can be trusted. */
const MIN_SPREAD = 0.5;

function playOf(plan: Plan, { tally }: Run): { seat: number; draws: number; spread: number } {
  const games = dealCount(tally) * rotationsOf(plan);
  const scores = plan.bots.map((_, seat) => sum(strataOf(tally, seat).map(({ score }) => score)));
  return {
    seat: (100 * Math.max(...scores)) / (WIN * games),
    draws: (100 * tally.totals[Total.draws]) / games,
    spread: spreadOfSeats(tally, plan.rules.players) / games,
  };
}

/** The points by which edits make the game too one-sided or too drawn. Infinity if they spoil it. */
export function harmOf(plan: Plan, unedited: Run, edited: Run): number {
  const [before, after] = [playOf(plan, unedited), playOf(plan, edited)];
  if (edited.effects.size === 0 || after.spread < MIN_SPREAD * before.spread) return Infinity;
  return sum((["seat", "draws"] as const).map((key) => Math.max(0, after[key] - before[key] - FREE_RISE[key])));
}
