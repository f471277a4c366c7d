import type { Bot, Decision } from "../../core/bot.ts";
import type { Card } from "../../core/cards.ts";
import type { Action } from "../../core/game.ts";
import { rankAsked, seatAsked } from "../actions.ts";
import { lowestRank, noCounts, RANKS, SUITS } from "../cards.ts";
import type { FishSettings } from "../settings.ts";
import type { FishView } from "../view.ts";

export type FishBot = Bot<FishSettings, Card, FishView>;
export type FishDecision = Decision<FishSettings, Card, FishView>;

/** By rank, the cards that could be in the stock or face down in another hand. */
function unplaced({ players, held, seat }: FishView): number[] {
  const counts = noCounts().fill(SUITS);
  for (let other = 0; other < players.length; other++) {
    const placed = other === seat && held !== null ? held : players[other].known;
    for (let rank = 0; rank < RANKS; rank++) counts[rank] -= placed[rank];
    for (const rank of players[other].books) counts[rank] = 0;
  }
  return counts;
}

export const greedyBot: FishBot = {
  name: "greedy",
  choose({ view, actions, random }: FishDecision): Action {
    const free = unplaced(view);
    const held = view.held ?? noCounts();
    let best = actions[0];
    let most = -1;
    for (const action of actions) {
      const rank = rankAsked(action);
      const { known, unknown } = view.players[seatAsked(action)];
      let miss = known[rank] > 0 ? 0 : 1;
      for (const ranks of unknown) {
        if (miss === 0 || free[rank] === 0 || (ranks & (1 << rank)) === 0) continue;
        let fitting = 0;
        for (let left = ranks; left !== 0; left &= left - 1) fitting += free[lowestRank(left)];
        miss *= 1 - free[rank] / fitting;
      }
      const worth = (1 - miss) * held[rank] + random.below(1000) / 1e9;
      if (worth > most) [best, most] = [action, worth];
    }
    return best;
  },
};
