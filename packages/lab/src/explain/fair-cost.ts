// The cost at which a card would be even, found by trying costs on either side until its effect has surely changed sign.
import type { Knob } from "../card-parts.ts";
import { round } from "../statistics/arithmetic.ts";
import { added, boundsOf, type Points } from "../statistics/slope.ts";
import { MIN_WEIGHING, stepOf, weigh } from "../trials/edit-trial.ts";
import type { Trials } from "../trials/trials.ts";
import { asEffect } from "./presence.ts";

export interface CostEffect {
  readonly cost: number;
  readonly effect: number;
  readonly low: number;
  readonly high: number;
}

export interface FairCost {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** On each side of the card's own. */
const MAX_COSTS = 10;
/** A first look at a cost gets this share of the matches that are left, as nobody knows how many costs will be needed. */
const SHARE_OF_REST = 1 / 10;
/** So many costs, of those that look nearest to even, share the matches that remain. */
const CLOSER_LOOKS = 2;

/** The card's effect at its own cost and others, the cheapest first. */
export async function effectsByCost(
  trials: Trials,
  card: number,
  knob: Knob,
  effect: Points,
  games: number,
): Promise<CostEffect[]> {
  const end = trials.games + games;
  const left = (): number => end - trials.games;
  const rows = new Map([[knob.value, { cost: knob.value, effect: round(effect.value), ...boundsOf(effect) }]]);
  const measure = async (purpose: string, cost: number, size: number): Promise<CostEffect | null> => {
    const to = left() < MIN_WEIGHING ? null : knob.changesFor(cost);
    const change = to && (await weigh(trials, purpose, new Map([[card, { from: {}, to, amount: 1 }]]), size));
    if (change === null) return null;
    const points = added(effect, asEffect(trials, card, change));
    const row = { cost, effect: round(points.value), ...boundsOf(points) };
    rows.set(cost, row);
    return row;
  };

  // The side on which it should be even comes first.
  for (const sign of effect.value > 0 ? [1, -1] : [-1, 1]) {
    let last = rows.get(knob.value) ?? null;
    for (let tried = 0; tried < MAX_COSTS && last !== null && (sign < 0 ? last.low <= 0 : last.high >= 0); tried++) {
      const cost = Math.max(knob.min, Math.min(knob.max, round(last.cost + sign * stepOf(knob))));
      last = cost === last.cost ? null : await measure(`explain/cost${cost}`, cost, left() * SHARE_OF_REST);
    }
  }
  const nearest = [...rows.values()]
    .filter(({ cost }) => cost !== knob.value)
    .sort((a, b) => Math.abs(a.effect) - Math.abs(b.effect))
    .slice(0, CLOSER_LOOKS);
  const size = left() / nearest.length;
  // On new deals, as these costs were picked for how their first ones fell.
  for (const { cost } of nearest) await measure(`explain/cost${cost}/again`, cost, size);
  return [...rows.values()].sort((a, b) => a.cost - b.cost);
}

/** Where the line through the rows falls through zero, nearest to `cost`. */
function crossing(rows: readonly CostEffect[], key: "effect" | "low" | "high", cost: number): number | undefined {
  const crossings = rows.slice(1).flatMap((after, i) => {
    const before = rows[i];
    if (before[key] < 0 || after[key] >= 0) return [];
    return before.cost + ((after.cost - before.cost) * before[key]) / (before[key] - after[key]);
  });
  return crossings.sort((a, b) => Math.abs(a - cost) - Math.abs(b - cost))[0];
}

/** The interval holds the costs at which the card may be even, and stops at the ends of those that were tried. */
export function fairCostOf(rows: readonly CostEffect[], cost: number): FairCost | null {
  const mayBeEven = rows.filter(({ low, high }) => low <= 0 && high >= 0);
  const value =
    crossing(rows, "effect", cost) ?? mayBeEven.toSorted((a, b) => Math.abs(a.effect) - Math.abs(b.effect))[0]?.cost;
  if (value === undefined) return null;
  const ends = [
    value,
    ...mayBeEven.map((row) => row.cost),
    crossing(rows, "low", value) ?? value,
    crossing(rows, "high", value) ?? value,
  ];
  return { value: round(value), low: round(Math.min(...ends)), high: round(Math.max(...ends)) };
}
