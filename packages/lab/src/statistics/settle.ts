import { MAX_GAMES } from "../plan.ts";
import { tBeyond } from "./distributions.ts";
import type { Estimate } from "./effects.ts";
import { round } from "./round.ts";

/** About `games` more matches would give a verdict on `cards` of the unsure cards. */
export interface Settling {
  readonly games: number;
  readonly cards: number;
}

/** A card at the very edge of the band needs endless matches, so the advice leaves out the hardest few. */
const SHARE_TO_SETTLE = 0.75;

/** Up to two significant digits, as more would claim too much. */
function roundUp(count: number): number {
  let unit = 1;
  while (count > 100 * unit) unit *= 10;
  return Math.ceil(round(count / unit)) * unit;
}

/** How many more matches would give a verdict to one of so many cards, or null if no run could. */
export function gamesToSettle(
  { effect, standardError, degreesOfFreedom }: Estimate,
  run: { readonly games: number; readonly cards: number; readonly band: number; readonly risk: number },
): number | null {
  const beyond = Math.abs(effect) - run.band;
  const shrink = (standardError * tBeyond(beyond > 0 ? run.risk / run.cards : run.risk, degreesOfFreedom)) / beyond;
  const more = run.games * (shrink * shrink - 1);
  return more <= MAX_GAMES ? roundUp(Math.max(1, more)) : null;
}

export function settlingOf(needs: readonly number[]): Settling | null {
  if (needs.length === 0) return null;
  const games = needs.toSorted((a, b) => a - b)[Math.ceil(needs.length * SHARE_TO_SETTLE) - 1];
  return { games, cards: needs.filter((need) => need <= games).length };
}
