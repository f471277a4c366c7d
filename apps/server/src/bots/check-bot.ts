import { findBot, type Game } from "@deckwright/engine";
import { requireWithin } from "../api-error.ts";
import type { Limits } from "../limits.ts";

/** Only a name that the game has registered passes, so a client can never make the server load code. */
export function checkBot(game: Game, name: string, limits: Pick<Limits, "botBudget">): string {
  requireWithin(Number(/:(\d+)$/.exec(name)?.[1] ?? 0), limits.botBudget, "iterations in a bot's budget");
  findBot(game, name);
  return name;
}
