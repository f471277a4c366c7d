import type { Bot, Decision } from "../core/bot.ts";
import type { Action } from "../core/game.ts";

/** In real time a seat acts at one chance in this many, so that it can save up for dear actions too. */
const PATIENCE = 4;

/** Picks evenly among the listed actions. It knows no game, so improving a game's own bots never changes its play. */
export const randomPlay: Bot = {
  name: "random play",
  choose(decision: Decision): Action | null {
    if (decision.game.clock !== undefined && decision.random.below(PATIENCE) !== 0) return null;
    const { actions } = decision;
    return actions.length === 0 ? null : decision.random.pick(actions);
  },
};
