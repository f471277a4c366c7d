// What a pool's thread does before its first task, and how it finds a task's game.
import { constants, getPriority, setPriority } from "node:os";
import type { Game } from "@deckwright/engine";
import type { Plan } from "@deckwright/lab";
import { type Options, Tinypool } from "tinypool";
import { gameOfPlan } from "./modules/load.ts";
import { refuseExit, type UserModule } from "./modules/user-module.ts";

const BACKGROUND_FLAG = "--background";

/** For a pool whose threads are to leave the processor to the main one, when both want it. */
export const IN_BACKGROUND: Options = { argv: [BACKGROUND_FLAG] };

export function prepareThread(): void {
  // However a module reaches it, an exit would leave the pool waiting for ever.
  process.exit = refuseExit;
  // Only on Linux has a thread a priority of its own. A process may always lower one, but never raise it.
  if (process.platform === "linux" && process.argv.includes(BACKGROUND_FLAG)) {
    setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
  }
}

const gamesByName = new Map<string, Game>();

/** Loads each game once, so it is for a pool in which a name always stands for the same game and bots. */
export async function gameOnThread(named: Pick<Plan, "game" | "modules">): Promise<Game> {
  const game = gamesByName.get(named.game) ?? (await gameOfPlan(named, Tinypool.workerData as UserModule[]));
  gamesByName.set(named.game, game);
  return game;
}
