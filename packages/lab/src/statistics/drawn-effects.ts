// Effects from the cards that were drawn: each one's covariance with the score, over the variance that the pool gives it.
import type { DeckPool } from "@deckwright/engine";
import { rotationsOf, seatingsOf } from "../plan.ts";
import { dealCount, FULL_WEIGHT, WIN } from "../tally.ts";
import { mean, sum } from "./arithmetic.ts";
import type { Effects, Estimate, Sample } from "./effects.ts";
import { stratumOf } from "./rates.ts";

/** The errors come from how groups of deals differ, and fewer than this tell too little. */
const MIN_GROUPS = 20;

/** By seat, over the deals in which its deck was random. */
function randomSeats({ plan, tally }: Sample): { deals: number; meanScore: number }[] {
  return plan.bots.map((_, seat) => {
    const strata = seatingsOf(plan).flatMap((decks, at) => (decks[seat] === null ? [stratumOf(tally, at, seat)] : []));
    const deals = sum(strata.map((stratum) => stratum.deals));
    return { deals, meanScore: sum(strata.map(({ score }) => score)) / deals };
  });
}

export function drawnEffects(sample: Sample, { copies, deckSize }: DeckPool): Effects {
  const { plan, tally } = sample;
  const { drawn, drawnScores, groupDeals } = tally;
  const seats = randomSeats(sample);
  const isSeen = new Uint8Array(copies.length);
  for (let cell = 0; cell < drawn.length; cell++) if (drawn[cell] > 0) isSeen[cell % copies.length] = 1;
  const cards = [...copies.keys()].filter((card) => isSeen[card] === 1);
  const base = sample.baseOf(cards);
  const groups = groupDeals.filter((deals) => deals > 0).length;
  const size = sum(copies);
  if (base === null || groups < MIN_GROUPS || size <= deckSize) return new Map();

  // Copies in a deck are hypergeometric, so their variance is known and no system of equations has to be solved.
  const spread = (sum(seats.map(({ deals }) => deals)) * deckSize * (size - deckSize)) / (size - 1);
  /** What one copy, seen in one deck that wins, adds to its effect. */
  const pointsOf = (card: number): number => (100 * size) / (spread * copies[card]);
  const perfect = FULL_WEIGHT * WIN * rotationsOf(plan);
  const partOf = (card: number, group: number): number => {
    let excess = drawnScores[group * copies.length + card];
    for (const [seat, { meanScore }] of seats.entries()) {
      excess -= meanScore * drawn[(group * seats.length + seat) * copies.length + card];
    }
    return (pointsOf(card) * excess) / perfect;
  };
  const zeros = Array.from(groupDeals, (_, group) => mean(base.map((card) => partOf(card, group))));
  const deals = dealCount(tally);

  function estimate(card: number): Estimate {
    const parts = zeros.map((zero, group) => partOf(card, group) - zero);
    const effect = sum(parts);
    const deviations = parts.map((part, group) => part - (effect * groupDeals[group]) / deals);
    const observed = (sum(deviations.map((deviation) => deviation * deviation)) * groups) / (groups - 1);
    // A card that was seldom seen may by chance have met no upset, and would look surer than it is. This adds one.
    const standardError = Math.sqrt(observed + pointsOf(card) * pointsOf(card));
    return { effect, standardError, degreesOfFreedom: groups - 1, deviations };
  }

  return new Map(cards.map((card) => [card, estimate(card)]));
}
