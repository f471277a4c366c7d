// Effects from the cards that were drawn: each one's covariance with the score, over the variance that the pool gives it.
import type { DeckPool } from "@deckwright/engine";
import { baseAmong, membersOf, rotationsOf, seatingsOf } from "../plan.ts";
import { BASE_CELLS, Base, dealCount, FULL_WEIGHT, WIN } from "../tally.ts";
import { sum } from "./arithmetic.ts";
import type { Effects, Estimate, Sample } from "./effects.ts";
import { stratumOf } from "./rates.ts";

/** The errors come from how groups of deals differ, and fewer than this tell too little. */
const MIN_GROUPS = 20;

/** The random decks that were dealt from one pool. */
interface PoolSample {
  readonly copies: readonly number[];
  /** By seat. */
  readonly seats: readonly { readonly deals: number; readonly score: number }[];
  /** The variance of a card's copies, summed over the decks, for each copy in the pool. 0 if nothing can be compared. */
  readonly spread: number;
  /** By group, then seat: the drawn weight of one copy of the mean base card. */
  readonly zero: Float64Array;
  /** By group: that weight × score. */
  readonly zeroScores: Float64Array;
}

/** Copies in a deck are hypergeometric, so their variance is known and no system of equations has to be solved. */
function spreadOf({ copies, deckSize }: DeckPool, seats: PoolSample["seats"]): number {
  const size = sum(copies);
  if (size <= deckSize) return 0;
  return (sum(seats.map(({ deals }) => deals)) * deckSize * (size - deckSize)) / ((size - 1) * size);
}

/** With one pool, the sums by card hold all that is needed. */
function onlyPool({ plan, tally }: Sample, pool: DeckPool, base: readonly number[]): PoolSample {
  const { copies } = pool;
  const seats = plan.bots.map((_, seat) => {
    const strata = seatingsOf(plan).flatMap((decks, at) => (decks[seat] === null ? [stratumOf(tally, at, seat)] : []));
    return { deals: sum(strata.map(({ deals }) => deals)), score: sum(strata.map(({ score }) => score)) };
  });
  const means = (sums: Float64Array): Float64Array =>
    Float64Array.from(
      { length: sums.length / copies.length },
      (_, row) => sum(base.map((card) => sums[row * copies.length + card] / copies[card])) / base.length,
    );
  return {
    copies,
    seats,
    spread: spreadOf(pool, seats),
    zero: means(tally.drawn),
    zeroScores: means(tally.drawnScores),
  };
}

function oneOfSeveral({ plan, tally }: Sample, pools: readonly DeckPool[], source: number): PoolSample {
  const { players } = plan.rules;
  const { copies } = pools[source];
  const members = membersOf(copies);
  const baseSize = baseAmong(plan, members).length;
  const seats = plan.bots.map(() => ({ deals: 0, score: 0 }));
  const [zero, zeroScores] = [players, 1].map((width) => new Float64Array(tally.groupDeals.length * width));
  for (const group of tally.groupDeals.keys()) {
    for (const [seat, totals] of seats.entries()) {
      const start = ((group * pools.length + source) * players + seat) * BASE_CELLS;
      totals.deals += tally.bases[start + Base.decks];
      totals.score += tally.bases[start + Base.score];
      zero[group * players + seat] = tally.bases[start + Base.drawn] / baseSize;
      zeroScores[group] += tally.bases[start + Base.drawnScore] / baseSize;
    }
  }
  // A lone base card would be even by definition.
  return { copies, seats, spread: baseSize < 2 ? 0 : spreadOf(pools[source], seats), zero, zeroScores };
}

/** Null if the card's copies never vary. In each pool that holds it, it is measured against that pool's own zero. */
function estimateOf(
  { plan, tally }: Sample,
  card: number,
  pools: readonly PoolSample[],
  groups: number,
): Estimate | null {
  const { drawn, drawnScores, groupDeals } = tally;
  const { players, cards } = plan.rules;
  const own = pools.filter(({ copies }) => copies[card] > 0);
  const spread = sum(own.map((pool) => pool.spread * pool.copies[card]));
  if (spread === 0) return null;
  /** What one copy, seen in one deck that wins, adds to its effect. */
  const points = 100 / spread;
  // Any centre leaves the estimate unbiased. That of the card's own pools keeps a faction's strength out of the noise.
  const centres = plan.bots.map(
    (_, seat) => sum(own.map(({ seats }) => seats[seat].score)) / (sum(own.map(({ seats }) => seats[seat].deals)) || 1),
  );
  const perfect = FULL_WEIGHT * WIN * rotationsOf(plan);
  const parts = Array.from(groupDeals, (_, group) => {
    let excess = drawnScores[group * cards.length + card];
    for (const { copies, zeroScores } of own) excess -= copies[card] * zeroScores[group];
    for (let seat = 0, row = group * players; seat < players; seat++, row++) {
      let weight = drawn[row * cards.length + card];
      for (const { copies, zero } of own) weight -= copies[card] * zero[row];
      excess -= centres[seat] * weight;
    }
    return (points * excess) / perfect;
  });
  const [effect, deals] = [sum(parts), dealCount(tally)];
  const deviations = parts.map((part, group) => part - (effect * groupDeals[group]) / deals);
  const observed = (sum(deviations.map((deviation) => deviation * deviation)) * groups) / (groups - 1);
  // A card that was seldom seen may by chance have met no upset, and would look surer than it is. This adds one.
  return { effect, standardError: Math.sqrt(observed + points * points), degreesOfFreedom: groups - 1, deviations };
}

/** `pools` has one for each source of random decks. */
export function drawnEffects(sample: Sample, pools: readonly DeckPool[]): Effects {
  const { drawn, groupDeals } = sample.tally;
  const isSeen = new Uint8Array(sample.plan.rules.cards.length);
  for (let cell = 0; cell < drawn.length; cell++) if (drawn[cell] > 0) isSeen[cell % isSeen.length] = 1;
  const cards = [...isSeen.keys()].filter((card) => isSeen[card] === 1);
  const base = sample.baseOf(cards);
  const groups = groupDeals.filter((deals) => deals > 0).length;
  if (base === null || groups < MIN_GROUPS) return new Map();
  const samples = pools.map((pool, source) =>
    pools.length === 1 ? onlyPool(sample, pool, base) : oneOfSeveral(sample, pools, source),
  );
  return new Map(
    cards.flatMap((card) => {
      const estimate = estimateOf(sample, card, samples, groups);
      return estimate === null ? [] : [[card, estimate] as const];
    }),
  );
}
