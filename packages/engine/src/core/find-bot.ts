import type { Bot, Decision } from "./bot.ts";
import type { Action, Game } from "./game.ts";
import { InputError } from "./input-error.ts";
import { quote, suggest } from "./wording.ts";

const idle: Bot = {
  name: "idle",
  choose: (decision: Decision): Action | null => (decision.game.clock === undefined ? decision.actions[0] : null),
};

const random: Bot = {
  name: "random",
  choose: ({ actions, random }: Decision): Action | null => (actions.length === 0 ? null : random.pick(actions)),
};

function botsOf(game: Game): Bot[] {
  const own = game.bots ?? [];
  return [...[idle, random].filter((bot) => !own.some(({ name }) => name === bot.name)), ...own];
}

export function botNames(game: Game): string[] {
  return botsOf(game).map((bot) => bot.name);
}

export function defaultBotName(game: Game): string {
  return botNames(game).includes("greedy") ? "greedy" : "random";
}

/** Throws an InputError for a name that the game does not know. */
export function findBot(game: Game, name: string): Bot {
  const bot = botsOf(game).find((candidate) => candidate.name === name);
  if (bot !== undefined) return bot;
  throw new InputError(`${game.name} has no bot ${quote(name)}. ${suggest(name, botNames(game))}`);
}
