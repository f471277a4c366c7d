// Each faction's win rate. A deal in which every seat has the faction, or none does, says nothing of it.
import type { Game } from "@deckwright/engine";
import { type Plan, ratedFactions, rotationsOf, sourcesOf } from "./plan.ts";
import { sum } from "./statistics/arithmetic.ts";
import type { Measured } from "./statistics/paired.ts";
import { type NamedRate, rateOf } from "./statistics/rates.ts";
import { FACTION_CELLS, FactionSum, GROUPS, type Tally, WIN } from "./tally.ts";

export interface FactionRow extends NamedRate {
  /** The matches behind the rate: those that it played, without its mirrors. */
  readonly games: number;
}

export class FactionCounter {
  private readonly count: number;
  /** By source, then faction. */
  private readonly holds: readonly (readonly boolean[])[];

  constructor(
    private readonly sums: Float64Array,
    game: Game,
    plan: Plan,
  ) {
    const names = ratedFactions(game, plan);
    this.count = names.length;
    this.holds = sourcesOf(game, plan).map(({ factions }) => names.map((_, faction) => factions.includes(faction)));
  }

  /** `sources` are by seat, and below 0 for a chosen deck, which counts as of no faction. */
  closeDeal(group: number, sources: Int32Array, scores: Int32Array): void {
    const { sums, count, holds } = this;
    for (let faction = 0; faction < count; faction++) {
      let seats = 0;
      let total = 0;
      for (let seat = 0; seat < sources.length; seat++) {
        if (sources[seat] < 0 || !holds[sources[seat]][faction]) continue;
        seats++;
        total += scores[seat];
      }
      if (seats === 0 || seats === sources.length) continue;
      const score = (total * WIN) / seats;
      const start = (group * count + faction) * FACTION_CELLS;
      sums[start + FactionSum.deals]++;
      sums[start + FactionSum.score] += score;
      sums[start + FactionSum.squaredScore] += score * score;
    }
  }
}

function byGroup({ factions }: Tally, faction: number, cell: number): number[] {
  const stride = factions.length / GROUPS;
  return Array.from({ length: GROUPS }, (_, group) => factions[group * stride + faction * FACTION_CELLS + cell]);
}

const perfectScore = (plan: Plan): number => WIN * WIN * rotationsOf(plan);

export function factionRows(game: Game, plan: Plan, tally: Tally): FactionRow[] {
  return ratedFactions(game, plan).map((name, faction) => {
    const total = (cell: number): number => sum(byGroup(tally, faction, cell));
    const [deals, score] = [total(FactionSum.deals), total(FactionSum.score)];
    const spread = total(FactionSum.squaredScore) - score * (score / deals);
    return { name, ...rateOf([{ deals, score, spread }], perfectScore(plan)), games: deals * rotationsOf(plan) };
  });
}

/** For a comparison. Null if the faction met no other. */
export function measuredFaction(plan: Plan, tally: Tally, faction: number): Measured | null {
  const [deals, scores] = [FactionSum.deals, FactionSum.score].map((cell) => byGroup(tally, faction, cell));
  const all = sum(deals);
  if (all === 0) return null;
  const parts = scores.map((score) => score / (all * perfectScore(plan)));
  const value = sum(parts);
  return { value, deviations: parts.map((part, group) => part - (value * deals[group]) / all) };
}
