import { dealCount, type Tally } from "../tally.ts";
import { Z_95 } from "./distributions.ts";
import { round } from "./round.ts";

/** From 0 to 1, with a 95% interval. Null when no match was played. */
export interface Rate {
  readonly winRate: number | null;
  readonly low: number | null;
  readonly high: number | null;
}

export function wilson(rate: number, samples: number): Rate {
  const pull = (Z_95 * Z_95) / samples;
  const centre = (rate + pull / 2) / (1 + pull);
  const margin = Math.sqrt(pull * (rate * (1 - rate) + pull / 4)) / (1 + pull);
  return { winRate: round(rate), low: round(centre - margin), high: round(centre + margin) };
}

/** A side's scores in one seating, summed. */
export function scoreOf({ scores, squaredScores }: Tally, seating: number, side: number): number {
  return scores[seating * squaredScores.length + side];
}

/** The squared distances of a side's scores from their mean in each seating, summed. */
export function scoreSpread(tally: Tally, side: number): number {
  return tally.deals.reduce((spread, deals, seating) => {
    const score = scoreOf(tally, seating, side);
    return deals === 0 ? spread : spread - score * (score / deals);
  }, tally.squaredScores[side]);
}

/**
 * A deal is one observation, however many matches it holds. The interval is Wilson's, for the number of plain wins
 * and losses that would vary as much as the deals did. `perfect` is the score of a side that wins all of a deal.
 */
export function rateOf(tally: Tally, side: number, perfect: number): Rate {
  const deals = dealCount(tally);
  if (deals === 0) return { winRate: null, low: null, high: null };
  const rate = tally.deals.reduce((sum, _, seating) => sum + scoreOf(tally, seating, side), 0) / (deals * perfect);
  const variance = scoreSpread(tally, side) / (deals * perfect * perfect);
  return wilson(rate, variance > 0 ? (deals * rate * (1 - rate)) / variance : deals);
}
