import type { Game, Result } from "./game.ts";
import { quote } from "./wording.ts";

function areSeats(winners: readonly number[], players: number): boolean {
  let seen = 0;
  for (let i = 0; i < winners.length; i++) {
    const seat = winners[i];
    if (!Number.isInteger(seat) || seat < 0 || seat >= players || (seen >> seat) & 1) return false;
    seen |= 1 << seat;
  }
  return seen !== 0;
}

/** Throws for a result that would spoil a tally without anyone noticing. */
export function checkResult(game: Pick<Game, "endings" | "measures">, players: number, result: Result): void {
  if (!Array.isArray(result?.winners)) {
    throw new Error("result must return null, or { winners, length } with a list of seats as the winners.");
  }
  const { winners, length, ending, measures } = result;
  if (!areSeats(winners, players)) {
    throw new Error(`The winners must be one or more different seats, not [${winners.join(", ")}].`);
  }
  if (!Number.isSafeInteger(length) || length < 0) throw new Error(`The length must be a whole number, not ${length}.`);
  if (ending !== undefined && (game.endings === undefined || !Object.hasOwn(game.endings, ending))) {
    throw new Error(`${quote(ending)} is not one of the game's endings.`);
  }
  for (let i = 0; game.measures !== undefined && i < game.measures.length; i++) {
    if (!Number.isSafeInteger(measures?.[i])) {
      throw new Error(`The measure ${game.measures[i].key} must be a whole number, not ${measures?.[i]}.`);
    }
  }
}
