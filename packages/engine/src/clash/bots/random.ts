import { type Bot, type Decision, readOnly } from "../../core/bot.ts";
import type { Action } from "../../core/game.ts";
import { checkTile, handSlot, layAction, legalTiles } from "../actions.ts";
import { COLUMNS, ownRow, POCKET_ROWS, RIVER_ROW, ROWS } from "../arena/geometry.ts";
import { kindsOf } from "../arena/kind.ts";
import type { ClashCard } from "../cards.ts";
import { HAND_SIZE } from "../elixir/hand.ts";
import type { ClashSettings } from "../settings.ts";
import type { ClashView } from "../view.ts";

export type ClashBot = Bot<ClashSettings, ClashCard, ClashView>;
export type ClashDecision = Decision<ClashSettings, ClashCard, ClashView>;

const REACHABLE_ROWS = RIVER_ROW + 2 + POCKET_ROWS;
/** Trying tiles until one is legal is as even as listing them all, and far quicker unless buildings cover the half. */
const TRIES = 32;

export const randomBot: ClashBot = readOnly({
  name: "random",
  choose({ view, rules, seat, random }: ClashDecision): Action | null {
    const { hand } = view;
    if (hand === null) return null;
    const kinds = kindsOf(rules.cards);
    const slot = random.below(HAND_SIZE);
    const { playable, deploys } = handSlot(view, seat, kinds, slot, hand[slot]);
    if (!playable || deploys === null) return null;
    const kind = kinds[deploys];
    if (kind.isSpell) {
      const half = kind.powers.pierce > 0 ? seat : 1 - seat;
      return layAction(slot, random.below(COLUMNS), ownRow(half, random.below(RIVER_ROW)));
    }
    for (let i = 0; i < TRIES; i++) {
      const x = random.below(COLUMNS);
      const y = ownRow(seat, random.below(kind.powers.goesAnywhere ? ROWS : REACHABLE_ROWS));
      if (checkTile(view, seat, x, y, kind) === null) return layAction(slot, x, y);
    }
    const tiles = legalTiles(view, seat, rules, deploys);
    if (tiles.length === 0) return null;
    const { x, y } = random.pick(tiles);
    return layAction(slot, x, y);
  },
});
