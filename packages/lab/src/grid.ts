import type { Game } from "@deckwright/engine";
import { type Plan, rotationsOf } from "./plan.ts";

/** A range is about this share of the deals before it, so that none is long beside the run that it is part of. */
const SHARE = 1 / 256;
const MAX_GROWTH = 64;

/** Matches enough to outweigh the cost of sending them. It is a guess from the plan, as a timing would not repeat. */
function leastMatches(game: Game, plan: Plan): number {
  if (plan.bots.some((name) => /^search$|:/.test(name))) return 1;
  const matches = game.clock === undefined ? 512 : 32;
  // A user's code may be much slower than the built-in games and bots.
  return plan.modules?.length ? matches / 8 : matches;
}

/** How many deals the range that starts at `first` holds. Neither cards nor settings change it, so versions share it. */
export function gridSize(game: Game, plan: Plan, first: number): number {
  const least = Math.ceil(leastMatches(game, plan) / rotationsOf(plan));
  return Math.min(Math.max(least, Math.floor(first * SHARE)), least * MAX_GROWTH);
}
