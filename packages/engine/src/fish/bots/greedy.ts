import { type Bot, type Decision, readOnly } from "../../core/bot.ts";
import type { Card } from "../../core/cards.ts";
import type { Action } from "../../core/game.ts";
import { lowestRank, noCounts, RANKS, SUITS } from "../cards.ts";
import type { FishSettings } from "../game.ts";
import { rankAsked, seatAsked } from "../match.ts";
import type { FishPlayerView, FishView } from "../view.ts";

export type FishBot = Bot<FishSettings, Card, FishView>;
export type FishDecision = Decision<FishSettings, Card, FishView>;

/** More than any doubtful ask is worth. */
const TAKE_NOW = 100;
/** Less than any doubtful ask is worth. */
const TAKE_LATER = -1;
/** For each card held: the larger the set, the more a miss is worth risking for it. */
const SET_WORTH = 0.15;
/** An ask for a rank that the table knows us to hold gives nothing away. */
const SECRECY_WORTH = 0.3;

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

/** Takes each face-down card to be any unplaced card that fits it, independently of the others. */
function chanceOfHolding({ known, unknown }: FishPlayerView, rank: number, free: readonly number[]): number {
  if (known[rank] > 0) return 1;
  if (free[rank] === 0) return 0;
  let miss = 1;
  for (const ranks of unknown) {
    if ((ranks & (1 << rank)) === 0) continue;
    let fitting = 0;
    for (let left = ranks; left !== 0; left &= left - 1) fitting += free[lowestRank(left)];
    miss *= 1 - free[rank] / fitting;
  }
  return 1 - miss;
}

export const greedyBot: FishBot = readOnly({
  name: "greedy",
  choose({ view, seat, actions, random }: FishDecision): Action {
    const free = unplaced(view);
    const held = view.held ?? noCounts();
    const shown = view.players[seat].known;
    // Sure cards will still be there on the last chance, and what is fished until then may make more asks sure.
    const canWait = view.chancesLeft > 1 && view.stockSize > 0;
    let best = actions[0];
    let most = Number.NEGATIVE_INFINITY;
    for (const action of actions) {
      const rank = rankAsked(action);
      const asked = view.players[seatAsked(action)];
      const chance = chanceOfHolding(asked, rank, free);
      // The random part breaks ties.
      let worth = random.below(1000) / 1e9;
      if (chance === 1) worth += canWait && held[rank] + asked.known[rank] < SUITS ? TAKE_LATER : TAKE_NOW;
      else if (chance > 0) worth += (chance + SET_WORTH) * held[rank] + (shown[rank] > 0 ? SECRECY_WORTH : 0);
      if (worth > most) [best, most] = [action, worth];
    }
    return best;
  },
});
