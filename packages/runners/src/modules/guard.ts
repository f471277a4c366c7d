// Wraps users' games and bots, so that the commonest slips get a clear message.
import {
  type Action,
  type Bot,
  type CardRules,
  type Dealer,
  type Decision,
  type Deck,
  type Game,
  isInputError,
  isReadOnly,
  type Match,
  messageOf,
  type Random,
  type Rules,
  type Setup,
} from "@deckwright/engine";
import { matchProblems } from "./shape.ts";

/** Otherwise its rejection would end the process before the fault is reported. */
function defuse(value: unknown): void {
  if (value instanceof Promise) value.catch(() => {});
}

type Method = (...args: never[]) => unknown;

/** A plain object that acts like the given one, even if that is an instance of a class. */
export function copyOf<T extends object>(owner: T, wrap = (method: Method, _key: string): Method => method): T {
  const copy: Record<string, unknown> = {};
  for (let level = owner; level !== null && level !== Object.prototype; level = Object.getPrototypeOf(level)) {
    for (const key of Object.getOwnPropertyNames(level)) {
      const value: unknown = Reflect.get(owner, key);
      if (key !== "constructor") copy[key] = typeof value === "function" ? wrap(value.bind(owner), key) : value;
    }
  }
  return copy as T;
}

/** Card rules whose every call, a dealer's too, is made by `run`. It is told `cards.NAME` or `dealing`. */
export function cardsThrough(cards: CardRules, run: <T>(call: string, work: () => T) => T): CardRules {
  const wrapped = copyOf(
    cards,
    (method, key) =>
      (...args) =>
        run(`cards.${key}`, () => method(...args)),
  );
  return {
    ...wrapped,
    dealer(rules: Rules): Dealer {
      const dealer = wrapped.dealer(rules);
      return Object.assign((random: Random) => run("dealing", () => dealer(random)), dealer);
    },
  };
}

/** For code that also runs outside any match, where nothing else would say whose fault it is. */
function blamed<A extends unknown[], R>(what: string, method: (...args: A) => R): (...args: A) => R {
  return (...args: A): R => {
    try {
      return method(...args);
    } catch (error) {
      throw isInputError(error) ? error : new Error(`${what} threw: ${messageOf(error)}`, { cause: error });
    }
  };
}

function guardCards(cards: CardRules, path: string): CardRules {
  const guarded = copyOf(cards, (method, key) => blamed(`In "${path}", cards.${key}`, method));
  const dealer = (rules: Rules): ((random: Random) => Deck) => blamed(`In "${path}", dealing`, guarded.dealer(rules));
  return { ...guarded, dealer };
}

export function guardBot(bot: Bot, name: string = bot.name): Bot {
  // A built-in bot that a game lists as its own needs no guard, and would lose its speed behind one.
  if (isReadOnly(bot) && name === bot.name) return bot;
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

export function guardGame(game: Game, path: string): Game {
  let checked = false;
  return {
    ...copyOf(game),
    cards: game.cards && guardCards(game.cards, path),
    checkSettings: game.checkSettings && blamed(`In "${path}", checkSettings`, game.checkSettings.bind(game)),
    bots: game.bots?.map((bot) => guardBot(bot)),
    earlierVersions: game.earlierVersions?.map((earlier) => guardGame(earlier, path)),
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
