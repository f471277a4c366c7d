// Each card's effect, by whichever method the game allows.
import type { Game } from "@deckwright/engine";
import { baseAmong, countedPools, isRoundRobin, membersOf, type Plan, sourcesOf } from "../plan.ts";
import { freedomOf, type Tally } from "../tally.ts";
import type { Work } from "./arithmetic.ts";
import { MIN_DEGREES_OF_FREEDOM } from "./distributions.ts";
import { drawnEffects } from "./drawn-effects.ts";
import { leastSquaresEffects } from "./least-squares.ts";
import { spreadOfSeats } from "./rates.ts";

/** In points of win rate for one copy. */
export interface Estimate {
  readonly effect: number;
  readonly standardError: number;
  readonly degreesOfFreedom: number;
  /** By group: how far that group's luck moved the effect. They sum to zero. */
  readonly deviations: readonly number[];
}

/** By position in the set. A card of which the run can tell nothing is left out. */
export type Effects = ReadonlyMap<number, Estimate>;

/** What a method works from. */
export interface Sample {
  readonly plan: Plan;
  readonly tally: Tally;
  /**
   * Of the cards that it can measure, those whose mean is the zero. Null if the run is too short for so many cards, or
   * they leave nothing to compare.
   */
  baseOf(cards: readonly number[]): readonly number[] | null;
}

export const NO_EFFECTS: Effects = new Map();

export function* estimateEffects(game: Game, plan: Plan, tally: Tally): Work<Effects> {
  if (isRoundRobin(plan) || tally.deals.includes(0) || spreadOfSeats(tally, plan.rules.players) <= 0) return NO_EFFECTS;
  const baseOf = (cards: readonly number[]): readonly number[] | null => {
    const base = baseAmong(plan, cards);
    // A lone card would be even by definition.
    return base.length < 2 || freedomOf(tally, plan.rules.players, cards.length) < MIN_DEGREES_OF_FREEDOM ? null : base;
  };
  const pools = countedPools(game, plan);
  const sample = { plan, tally, baseOf };
  if (pools !== null) return drawnEffects(sample, pools);
  const rivals = sourcesOf(game, plan).map(({ limits }) => membersOf(limits));
  return yield* leastSquaresEffects(sample, rivals);
}
