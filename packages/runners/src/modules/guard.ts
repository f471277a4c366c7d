// Wraps users' games and bots, so that the commonest slips get a clear message.
import type { Action, Bot, Decision, Game, Match, Rules, Setup } from "@deckwright/engine";
import { matchProblems } from "./shape.ts";

/** Otherwise its rejection would end the process before the fault is reported. */
function defuse(value: unknown): void {
  if (value instanceof Promise) value.catch(() => {});
}

/** A plain object that acts like the game, even if that is an instance of a class. */
export function copyOf(game: Game): Game {
  const copy: Record<string, unknown> = {};
  for (let level = game; level !== null && level !== Object.prototype; level = Object.getPrototypeOf(level)) {
    for (const key of Object.getOwnPropertyNames(level)) {
      const value: unknown = Reflect.get(game, key);
      if (key !== "constructor") copy[key] = typeof value === "function" ? value.bind(game) : value;
    }
  }
  return copy as unknown as Game;
}

export function guardBot(bot: Bot, name: string = bot.name): Bot {
  const withBudget = bot.withBudget?.bind(bot);
  return {
    name,
    choose(decision: Decision): Action | null {
      const action: unknown = bot.choose(decision);
      if (!(action instanceof Promise)) return action as Action | null;
      defuse(action);
      throw new Error("choose returned a promise. It must return its action at once.");
    },
    // A thread finds a bot again by its name, so the name must hold the budget.
    withBudget: withBudget && ((iterations: number): Bot => guardBot(withBudget(iterations), `${name}:${iterations}`)),
  };
}

export function guardGame(game: Game): Game {
  let checked = false;
  return {
    ...copyOf(game),
    bots: game.bots?.map((bot) => guardBot(bot)),
    maxSteps(rules: Rules): number {
      const steps = game.maxSteps(rules);
      if (Number.isFinite(steps)) return steps;
      throw new Error(`maxSteps must return a finite number, not ${String(steps)}.`);
    },
    start(setup: Setup): Match {
      const match = game.start(setup);
      if (checked) return match;
      defuse(match);
      const problems = matchProblems(match, game.clock !== undefined);
      if (problems.length > 0) throw new Error(`What start returned is not a match. ${problems.join(" ")}`);
      checked = true;
      return match;
    },
  };
}
