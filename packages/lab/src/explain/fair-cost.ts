// The cost at which a card would be even, found by trying costs on either side until its effect has surely changed sign.
import type { Knob } from "../card-parts.ts";
import { round } from "../statistics/arithmetic.ts";
import { added, boundsOf, type Points } from "../statistics/slope.ts";
import { stepOf, weigh } from "../trials/edit-trial.ts";
import type { Trials } from "../trials/trials.ts";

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
/** The matches are shared as if this many other costs were tried. */
const USUAL_COSTS = 3;

/** The card's effect at its own cost and others, the cheapest first. */
export async function effectsByCost(
  trials: Trials,
  card: number,
  knob: Knob,
  effect: Points,
  games: number,
): Promise<CostEffect[]> {
  const rowOf = (cost: number, points: Points): CostEffect => ({
    cost,
    effect: round(points.value),
    ...boundsOf(points),
  });
  const own = rowOf(knob.value, effect);
  const [cheaper, dearer] = await Promise.all(
    [-1, 1].map(async (sign) => {
      const rows: CostEffect[] = [];
      for (let last = own; rows.length < MAX_COSTS && (sign < 0 ? last.low <= 0 : last.high >= 0); ) {
        const cost = Math.max(knob.min, Math.min(knob.max, round(last.cost + sign * stepOf(knob))));
        const to = cost === last.cost ? null : knob.changesFor(cost);
        const shifts = new Map(to === null ? [] : [[card, { from: {}, to, amount: 1 }]]);
        const change = to && (await weigh(trials, `explain/cost${cost}`, shifts, games / USUAL_COSTS));
        if (change === null) break;
        last = rowOf(cost, added(effect, change));
        rows.push(last);
      }
      return rows;
    }),
  );
  return [...cheaper.reverse(), own, ...dearer];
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
