import type { Game } from "@deckwright/engine";
import { bandOf, createPlan, dealsFor, type Plan, rotationsOf } from "@deckwright/lab";
import { requireWithin } from "../api-error.ts";
import type { Limits } from "../limits.ts";
import type { RuleBook, RulesRequest } from "../rooms/rule-book.ts";
import { checkBot } from "../rooms/rule-book.ts";

/** A simulation as a client asks for it. */
export interface SimulationRequest extends RulesRequest {
  readonly game: string;
  readonly games: number;
  readonly seed?: string | null;
  readonly bots?: readonly string[] | null;
  readonly deck?: readonly string[] | null;
  readonly band?: number | null;
}

/** A checked request. */
export interface Order {
  readonly game: Game;
  readonly plan: Plan;
  /** Rounded up to whole deals. */
  readonly games: number;
  readonly band: number;
}

/** Throws an InputError or an ApiError. */
export async function checkOrder(book: RuleBook, request: SimulationRequest, limits: Limits): Promise<Order> {
  requireWithin(request.games, limits.matchesPerSimulation, "matches in a simulation");
  const game = book.game(request.game);
  const { rules, sheet } = await book.read(game, request, limits.cardsPerSimulation);
  const plan = createPlan(game, rules, {
    seed: request.seed ?? undefined,
    bots: request.bots?.map((name) => checkBot(game, name, limits)),
    deck: request.deck ?? undefined,
    coverage: sheet?.coverage,
  });
  const games = dealsFor(plan, request.games) * rotationsOf(plan);
  return { game, plan, games, band: bandOf(game, request.band ?? undefined) };
}
