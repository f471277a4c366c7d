import type { Action } from "../../core/game.ts";
import { checkTile, layAction, legalTiles } from "../actions.ts";
import {
  COLUMNS,
  centreOf,
  clamp,
  depthOf,
  KING_DEPTH,
  lengthOf,
  MIDDLE_X,
  ownRow,
  RIVER_ROW,
  ROWS,
  TILE,
} from "../arena/geometry.ts";
import type { Kind } from "../arena/kind.ts";
import { MAX_FLIGHT_TICKS } from "../arena/shots.ts";
import type { ClashView, UnitView } from "../view.ts";
import { TOWER_WORTH, worthOf } from "./appraise.ts";

const CROWN_WORTH = 100;
/** Wounding a unit is worth less than its share of killing it. */
const WOUND = 0.7;
/** For each tick of stun, as a share of the victim's worth. */
const STUN = 0.01;
/** In a crowd, only about this many enemies are tried as a spell's centre. */
const MAX_CENTRES = 12;
/** The tiles to try round a wanted one, as steps across and steps back. */
const NEARBY = [0, 0, 0, 1, 1, 0, -1, 0, 1, 1, -1, 1, 2, 0, -2, 0, 0, 2, 2, 2, -2, 2, 0, -2];

export interface SpellAim {
  readonly action: Action;
  /** In elixir. */
  readonly gain: number;
}

const columnAt = (x: number): number => clamp((x / TILE) | 0, 0, COLUMNS - 1);
// Rounded from the seat's own end, so that both seats aim alike.
const rowAt = (seat: number, depth: number): number => ownRow(seat, clamp((depth / TILE) | 0, 0, ROWS - 1));

function spellGain(spell: Kind, victim: UnitView, kind: Kind): number {
  if (kind.isTower) {
    if (spell.towerDamage >= victim.health) return CROWN_WORTH;
    return victim.asleep ? -1 : (TOWER_WORTH * spell.towerDamage) / kind.health;
  }
  const share = spell.damage >= victim.health ? 1 : (WOUND * spell.damage) / victim.health + STUN * spell.stunTicks;
  return worthOf(victim, kind) * Math.min(1, share);
}

/** The best tile for a spell, allowing for how far the enemy walks while it flies. */
export function aimSpell(view: ClashView, seat: number, slot: number, spell: Kind, kinds: readonly Kind[]): SpellAim {
  const enemies = view.sides[1 - seat].units;
  const stride = Math.ceil(enemies.length / MAX_CENTRES);
  let action = 0;
  let best = -CROWN_WORTH;
  for (let i = 0; i < enemies.length; i += i < 3 ? 1 : stride) {
    const centre = enemies[i];
    const way = lengthOf(centre.x - MIDDLE_X, depthOf(seat, centre.y) - KING_DEPTH);
    const flight = spell.shotSpeed === 0 ? 0 : Math.min(MAX_FLIGHT_TICKS, (way / spell.shotSpeed) | 0);
    const column = columnAt(centre.x + centre.stepX * flight);
    const row = rowAt(seat, depthOf(seat, centre.y + centre.stepY * flight));
    let gain = 0;
    for (const victim of enemies) {
      const dx = victim.x + victim.stepX * flight - centreOf(column);
      const dy = victim.y + victim.stepY * flight - centreOf(row);
      const reach = spell.splash + victim.radius;
      if (dx * dx + dy * dy > reach * reach) continue;
      const kind = kinds[victim.card];
      if ((kind.layer & spell.reaches) !== 0) gain += spellGain(spell, victim, kind);
    }
    if (gain > best) {
      best = gain;
      action = layAction(slot, column, row);
    }
  }
  return { action, gain: best };
}

/** Lays on the seat's own half, on a legal tile at or near the place. Null if there is none anywhere. */
export function layNear(view: ClashView, seat: number, slot: number, x: number, depth: number): Action | null {
  const inwards = x < MIDDLE_X ? 1 : -1;
  for (let i = 0; i < NEARBY.length; i += 2) {
    const column = columnAt(x + inwards * NEARBY[i] * TILE);
    const row = rowAt(seat, Math.min(depth, centreOf(RIVER_ROW - 1)) - NEARBY[i + 1] * TILE);
    if (checkTile(view, seat, column, row) === null) return layAction(slot, column, row);
  }
  const tile = legalTiles(view, seat).at(seat === 0 ? 0 : -1);
  return tile === undefined ? null : layAction(slot, tile.x, tile.y);
}
