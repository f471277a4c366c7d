// Where a spell does most.
import type { Action } from "../../core/game.ts";
import { layAction } from "../actions.ts";
import { centreOf, clamp, depthOf, KING_DEPTH, lengthOf, MIDDLE_X, MIDDLE_Y, TILE } from "../arena/geometry.ts";
import type { Kind } from "../arena/kind.ts";
import { MAX_FLIGHT_TICKS } from "../arena/shots.ts";
import type { ClashView, UnitView } from "../view.ts";
import { BANK_DEPTH, columnAt, rowAt } from "./place.ts";
import { healthOf, type Profile } from "./profile.ts";
import type { Spell } from "./spell.ts";
import type { Weights } from "./weights.ts";

const CROWN_WORTH = 100;
/** In a crowd, only about this many units are tried as a spell's centre. */
const MAX_CENTRES = 8;
/** Time gained or lost by a unit that is only walking matters less. */
const WALKING = 0.4;

export interface SpellAim {
  readonly action: Action;
  /** In elixir. */
  readonly gain: number;
}

function harm(spell: Spell, victim: UnitView, profile: Profile, seat: number, weights: Weights): number {
  if (profile.kind.isTower) {
    if (spell.towerDamage >= victim.health) return CROWN_WORTH;
    if (victim.asleep) return -1;
    // The nearer a tower is to falling, the more each point counts.
    const chip = (2 * weights.chip * spell.towerDamage) / (victim.maxHealth + victim.health);
    return victim.attacking ? chip + 3 * weights.tempo * spell.delay : chip;
  }
  const health = healthOf(victim);
  // A shield takes a whole hit.
  const kills = spell.damage >= health && health === victim.health;
  const tempo = weights.tempo * spell.delay * (victim.attacking ? 1 : WALKING);
  const share = kills ? 1 : Math.min(1, weights.wound * Math.min(1, spell.damage / health) + tempo);
  return profile.worthOf(victim) * share * (depthOf(seat, victim.y) > MIDDLE_Y ? weights.distant : 1);
}

function help(spell: Spell, friend: UnitView, profile: Profile, weights: Weights): number {
  if (profile.kind.isTower) return 0;
  const healed = Math.min(spell.healing, friend.maxHealth - friend.health) / friend.maxHealth;
  const tempo = weights.tempo * spell.haste * (friend.attacking ? 1 : WALKING);
  return profile.worth * healed + profile.worthOf(friend) * tempo;
}

/** The sum of the gains of those that a cast reaches. */
function gainAt(
  kind: Kind,
  radius: number,
  units: readonly UnitView[],
  gains: readonly number[],
  seat: number,
  x: number,
  depth: number,
  flight: number,
): number {
  const { pierce, biggest } = kind.powers;
  const reached: number[] | null = biggest > 0 ? [] : null;
  let sum = 0;
  for (let i = 0; i < units.length; i++) {
    if (gains[i] === 0) continue;
    const unit = units[i];
    const reach = radius + unit.radius;
    const dx = unit.x + unit.stepX * flight - x;
    if (dx > reach || dx < -reach) continue;
    const ahead = depthOf(seat, unit.y + unit.stepY * flight) - depth;
    const dy = ahead - clamp(ahead, 0, pierce);
    if (dx * dx + dy * dy > reach * reach) continue;
    sum += gains[i];
    reached?.push(i);
  }
  if (reached === null || reached.length <= biggest) return sum;
  reached.sort((a, b) => healthOf(units[b]) - healthOf(units[a]));
  return reached.slice(0, biggest).reduce((struck, i) => struck + gains[i], 0);
}

/** Aims the spells of one decision. */
export class Aimer {
  constructor(
    private readonly view: ClashView,
    private readonly seat: number,
    private readonly profiles: readonly Profile[],
    private readonly weights: Weights,
  ) {}

  /** The best cast on enemies or on friends, if it gains at least `least`. */
  aim(slot: number, kind: Kind, spell: Spell, least: number): SpellAim | null {
    const atEnemies = spell.harms || !spell.helps ? this.aimAt(1 - this.seat, slot, kind, spell, least) : null;
    const atFriends = spell.helps ? this.aimAt(this.seat, slot, kind, spell, atEnemies?.gain ?? least) : null;
    return atFriends ?? atEnemies;
  }

  private aimAt(side: number, slot: number, kind: Kind, spell: Spell, least: number): SpellAim | null {
    const { seat, profiles, weights } = this;
    const { units } = this.view.sides[side];
    const gains: number[] = [];
    let troops = 0;
    let tower = 0;
    for (let i = 0; i < units.length; i++) {
      const unit = units[i];
      const profile = profiles[unit.card];
      let gain = 0;
      if ((profile.kind.layer & kind.reaches) !== 0) {
        gain = side === seat ? help(spell, unit, profile, weights) : harm(spell, unit, profile, seat, weights);
      }
      gains.push(gain);
      if (profile.kind.isTower) tower = Math.max(tower, gain);
      else troops += gain;
    }
    // Most of the time it would not pay even if it caught every troop.
    if (troops + tower < least) return null;

    const rolls = kind.powers.pierce > 0;
    const stride = Math.ceil(units.length / MAX_CENTRES);
    let action: Action | null = null;
    let best = least;
    for (let i = 0; i < units.length; i += i < 3 ? 1 : stride) {
      const centre = units[i];
      if (gains[i] <= 0 && least > 0) continue;
      const depth = depthOf(seat, centre.y);
      // A roll starts just short of its victim, and any other spell allows for how far the victim walks meanwhile.
      const way = rolls ? 0 : lengthOf(centre.x - MIDDLE_X, depth - KING_DEPTH);
      const flight = kind.shotSpeed === 0 ? 0 : Math.min(MAX_FLIGHT_TICKS, (way / kind.shotSpeed) | 0);
      const column = columnAt(centre.x + centre.stepX * flight);
      const wanted = rolls ? Math.min(depth - TILE, BANK_DEPTH) : depthOf(seat, centre.y + centre.stepY * flight);
      const row = rowAt(seat, wanted);
      const gain = gainAt(
        kind,
        spell.radius,
        units,
        gains,
        seat,
        centreOf(column),
        depthOf(seat, centreOf(row)),
        flight,
      );
      if (gain <= best) continue;
      best = gain;
      action = layAction(slot, column, row);
    }
    return action === null ? null : { action, gain: best };
  }
}
