import { type Bot, type Decision, randomBot, readOnly } from "./bot.ts";
import type { Action, Game } from "./game.ts";
import { InputError } from "./input.ts";
import { searchBot } from "./search.ts";
import { quote, suggest } from "./wording.ts";

const MAX_BOT_BUDGET = 1_000_000;

const idle: Bot = readOnly({
  name: "idle",
  choose: (decision: Decision): Action | null => (decision.game.clock === undefined ? decision.actions[0] : null),
});

function botsOf(game: Game): Bot[] {
  const own = game.bots ?? [];
  const canSearch = game.clock === undefined && game.guess !== undefined;
  return [
    ...(canSearch ? [idle, randomBot, searchBot] : [idle, randomBot]).filter(
      (bot) => !own.some(({ name }) => name === bot.name),
    ),
    ...own,
  ];
}

export function botNames(game: Game): string[] {
  return botsOf(game).map((bot) => bot.name);
}

export function defaultBotName(game: Game): string {
  return botNames(game).includes("greedy") ? "greedy" : "random";
}

/** Throws an InputError for a name that the game does not know. */
export function findBot(game: Game, name: string): Bot {
  const [, base, budget] = /^(.*?)(?::([^:]*))?$/s.exec(name) as RegExpExecArray;
  const bot = botsOf(game).find((candidate) => candidate.name === base);
  if (bot !== undefined && budget === undefined) return bot;
  if (bot?.withBudget !== undefined) {
    if (/^[1-9]\d*$/.test(budget) && Number(budget) <= MAX_BOT_BUDGET) return bot.withBudget(Number(budget));
    throw new InputError(`In ${quote(name)}, the budget must be a whole number from 1 to ${MAX_BOT_BUDGET}.`);
  }
  if (bot !== undefined) throw new InputError(`The bot ${quote(base)} takes no budget. Write it without the colon.`);
  if (base === searchBot.name && game.clock === undefined) {
    throw new InputError(`search needs ${game.name} to have a guess method, which fills a view out to a match.`);
  }
  throw new InputError(`${game.name} has no bot ${quote(name)}. ${suggest(name, botNames(game))}`);
}
