import type { Card } from "./cards.ts";
import { type Copies, type Detachable, defineLazy, detach, detached } from "./detach.ts";
import type { Action, Game, Match, Rules } from "./game.ts";
import { memo } from "./memo.ts";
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
 * Marks a built-in bot as never changing what it is shown, so it needs no copy. The mark is on the function, so a bot
 * that is spread from this one and given another `choose` does not inherit it.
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

/** A seat's decision, made once a match. Its view and actions are read from the match only when a bot asks for them. */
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

/** The public library does not export this symbol, because the method's result is applied unchecked. */
export const randomAction: unique symbol = Symbol("randomAction");

/** A built-in match of turns that can pick a random action without listing them all. */
export interface RandomActions {
  /** Exactly `random.pick(actions(turn()))`. */
  [randomAction](random: Random): Action;
}

/** A set is too large to copy for each decision, so all decisions share one frozen copy. */
const frozenCopyOf = memo((original: Rules): { readonly rules: Rules; readonly copies: Copies } => {
  const copies: Copies = new Map();
  const rules = detach(original, undefined, copies);
  for (const copy of copies.values()) if (!ArrayBuffer.isView(copy)) Object.freeze(copy);
  return { rules, copies };
});

/** A plain object, with a view and actions that are the bot's to change. */
function ownDecision(live: Decision): Decision {
  const { game, seat, random, view: liveView } = live;
  const { rules, copies } = frozenCopyOf(live.rules);
  // A card that a view holds is still the same object as in the bot's rules.
  const view = (liveView as Partial<Detachable<unknown>> | null)?.[detached]?.() ?? detach(liveView, copies);
  if (game.clock === undefined) return { game, rules, seat, view, actions: [...live.actions], random };
  // In real time the list is long, and few bots read it.
  const decision = { game, rules, seat, view, random };
  defineLazy(decision, "actions", () => [...live.actions]);
  return decision as Decision;
}

/** Asks a bot for its choice, which is not checked here. Nothing that the bot writes to can change the match. */
export function consult(bot: Bot, decision: Decision): Action | null {
  return bot.choose(isReadOnly(bot) ? decision : ownDecision(decision)) ?? null;
}
