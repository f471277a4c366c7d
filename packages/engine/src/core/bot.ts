import type { Card } from "./cards.ts";
import type { Action, Game, Match, Rules } from "./game.ts";
import type { Random } from "./random.ts";
import type { Settings } from "./settings.ts";

/** All that a bot may go by. */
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

export const randomBot: Bot = {
  name: "random",
  choose: ({ actions, random }: Decision): Action | null => (actions.length === 0 ? null : random.pick(actions)),
};

/** One seat's window on a match. It is made once, and works out only what the bot asks for. */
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
