import { MAX_GAMES } from "../plan.ts";
import { Z_95, zBeyond } from "./distributions.ts";
import type { Estimate } from "./effects.ts";
import { round } from "./round.ts";
import { FALSE_ALARM_RATE } from "./verdicts.ts";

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

/** Makes the function that says how many more matches would give a card a verdict, or null if no run could. */
export function gamesToSettle(games: number, cards: number, band: number): (estimate: Estimate) => number | null {
  const notZero = zBeyond(FALSE_ALARM_RATE / Math.max(1, cards));
  return ({ effect, standardError }: Estimate): number | null => {
    const size = Math.abs(effect);
    const shrink = standardError * (size > band ? notZero / size : Z_95 / (band - size));
    const more = games * (shrink * shrink - 1);
    return more <= MAX_GAMES ? roundUp(Math.max(1, more)) : null;
  };
}

export function settlingOf(needs: readonly number[]): Settling | null {
  if (needs.length === 0) return null;
  const games = needs.toSorted((a, b) => a - b)[Math.ceil(needs.length * SHARE_TO_SETTLE) - 1];
  return { games, cards: needs.filter((need) => need <= games).length };
}
