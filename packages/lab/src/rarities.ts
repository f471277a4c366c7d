// Cards' effects, grouped by rarity.
import { labelKey, labelOf } from "@deckwright/engine";
import { baseAmong, type Plan } from "./plan.ts";
import type { Run } from "./run.ts";
import { mean, sum } from "./statistics/arithmetic.ts";
import type { Estimate } from "./statistics/effects.ts";
import { intervalOf, type Judgement, riskAt } from "./statistics/verdicts.ts";

/** The mean effect of its cards, in points of win rate. */
export interface RarityRow extends Omit<Judgement, "verdict"> {
  readonly name: string;
  /** How many of its cards were measured. */
  readonly cards: number;
}

/** With more than this, the column holds something else. */
const MAX_RARITIES = 32;

/** Effects in one run are not independent, so the error of their mean comes from how it varies between groups of deals. */
function meanOf(estimates: readonly Estimate[], groups: number): Estimate {
  if (estimates.length === 1) return estimates[0];
  const deviations = estimates[0].deviations.map((_, group) => mean(estimates.map((each) => each.deviations[group])));
  return {
    effect: mean(estimates.map(({ effect }) => effect)),
    standardError: Math.sqrt((sum(deviations.map((deviation) => deviation * deviation)) * groups) / (groups - 1)),
    degreesOfFreedom: groups - 1,
    deviations,
  };
}

/** In the order in which the set first has each. None unless there are several to compare. */
export function rarityRows(plan: Plan, { effects, tally, looks }: Run): RarityRow[] {
  const found = new Map<string, { name: string; estimates: Estimate[] }>();
  for (const card of baseAmong(plan, [...effects.keys()])) {
    const name = labelOf(plan.rules.cards[card], "rarity");
    const key = labelKey(name) || name;
    const rarity = found.get(key) ?? { name, estimates: [] };
    rarity.estimates.push(effects.get(card) as Estimate);
    found.set(key, rarity);
  }
  const groups = tally.groupDeals.filter((deals) => deals > 0).length;
  if (found.size < 2 || found.size > MAX_RARITIES || groups < 2) return [];
  return [...found.values()].flatMap(({ name, estimates }) =>
    name === "" ? [] : { name, cards: estimates.length, ...intervalOf(meanOf(estimates, groups), riskAt(looks)) },
  );
}
