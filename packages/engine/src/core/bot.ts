import type { Card } from "./cards.ts";
import type { Action, Game, Match, Rules } from "./game.ts";
import type { Random } from "./random.ts";
import type { Settings } from "./settings.ts";

/** All that a bot may go by. `view` and `actions` are its own copies, and `rules` is frozen. */
export interface Decision<S extends Settings = Settings, C extends Card = Card, V = unknown> {
  readonly game: Game<S, C, V>;
  readonly rules: Rules<S, C>;
  readonly seat: number;
  readonly view: V;
  readonly actions: readonly Action[];
  /** The bot's own stream: any other source of chance would spoil repeatability. */
  readonly random: Random;
}

/** A bot keeps no state between decisions, so one object serves every seat, match and thread. */
export interface Bot<S extends Settings = Settings, C extends Card = Card, V = unknown> {
  readonly name: string;
  /** A legal action. In real time, null waits. */
  choose(decision: Decision<S, C, V>): Action | null;
  /** Makes the bot called `name:N`, which does N iterations a decision. */
  withBudget?(iterations: number): Bot<S, C, V>;
}

const READ_ONLY = Symbol("readOnly");

/**
 * Vouches that a built-in bot writes to nothing that it is shown, which spares it a copy. The mark is on the function,
 * so a bot that is spread from this one and given another `choose` does not inherit it.
 */
export function readOnly<B extends Pick<Bot, "choose">>(bot: B): B {
  Object.defineProperty(bot.choose, READ_ONLY, { value: true });
  return bot;
}

export function isReadOnly(bot: Bot): boolean {
  return (bot.choose as { [READ_ONLY]?: true })[READ_ONLY] === true;
}

export const randomBot: Bot = readOnly({
  name: "random",
  choose: ({ actions, random }: Decision): Action | null => (actions.length === 0 ? null : random.pick(actions)),
});

/** One seat's window on a match. It is made once, and works out only what is asked for. See `consult`. */
export class LiveDecision<S extends Settings = Settings, C extends Card = Card, V = unknown>
  implements Decision<S, C, V>
{
  readonly #match: Match<V>;

  constructor(
    readonly game: Game<S, C, V>,
    readonly rules: Rules<S, C>,
    match: Match<V>,
    readonly seat: number,
    readonly random: Random,
  ) {
    this.#match = match;
  }

  get view(): V {
    return this.#match.view(this.seat);
  }

  get actions(): readonly Action[] {
    return this.#match.actions(this.seat);
  }
}
