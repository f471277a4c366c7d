// One unit's abilities boiled down to a few figures, so that a decision need not read them.
import type { Deed } from "../abilities/compile.ts";
import { TILE } from "../arena/geometry.ts";
import type { Kind } from "../arena/kind.ts";

/** How long a unit is taken to fight. */
export const FIGHT_TICKS = 160;
/** Knocking a troop back by a tile costs it about this long. */
const TICKS_A_TILE = 12;

/** The sum of a figure over some deeds. */
export function total(deeds: readonly Deed[], figure: (deed: Deed) => number): number {
  return deeds.reduce((sum, deed) => sum + figure(deed), 0);
}

/** How often a deed of a unit or zone that lasts this long happens. */
export function repeats({ effect, everyTicks, fromTicks }: Deed, ticks: number): number {
  if (effect.trigger !== "every") return 1;
  return ticks < fromTicks ? 0 : 1 + Math.floor((ticks - fromTicks) / everyTicks);
}

export const damageOf = ({ effect, amount }: Deed): number => (effect.verb === "damage" ? amount : 0);
export const healingOf = ({ effect, amount }: Deed): number => (effect.verb === "heal" ? amount : 0);

/** A repeated slow or haste overlaps itself, and only one counts. */
const span = ({ ticks, everyTicks }: Deed): number => (everyTicks > 0 ? Math.min(ticks, everyTicks) : ticks);

/** The ticks that it costs an enemy. */
export function delayOf(deed: Deed): number {
  const { verb } = deed.effect;
  if (verb === "stun") return span(deed);
  if (verb === "slow") return (span(deed) * deed.amount) / 100;
  return verb === "push" || verb === "pull" ? (TICKS_A_TILE * deed.distance) / TILE : 0;
}

/** The ticks that it gains a friend. */
export const hasteOf = (deed: Deed): number => (deed.effect.verb === "haste" ? (span(deed) * deed.amount) / 100 : 0);

/** How many of a crowd an area catches. */
const crowdIn = (radius: number): number => 1 + radius / 500;

/** The mean damage of a hit over a fight of this length. */
function meanBlow({ damage, hitTicks, powers }: Kind, ticks: number): number {
  let sum = damage * ticks;
  let last = damage;
  for (const ramp of powers.ramps) {
    sum += (ramp.damage - last) * Math.max(0, ticks - ramp.ticks);
    last = ramp.damage;
  }
  const opening = Math.max(0, powers.chargeDamage - damage, powers.dashDamage - damage);
  const hits = powers.isKamikaze ? 1 : Math.max(1, ticks / hitTicks);
  return sum / ticks + opening / hits + total(powers.onVictim, damageOf) + total(powers.onHit, damageOf);
}

export class Fighter {
  /** With its shield, and what it heals or loses to decay. */
  readonly health: number;
  /** The first hit, and the mean of those on a target that lasts. */
  readonly blow: number;
  readonly longBlow: number;
  /** A kamikaze's one hit has to do for the whole fight. */
  readonly hitTicks: number;
  readonly damageRate: number;
  /** How many of a crowd one hit catches. */
  readonly crowd: number;
  /** The share of its victim's time that its hits take away. */
  readonly hindrance: number;
  /** The area damage that it does by landing, dying or standing there, and how many that catches. */
  readonly blast: number;
  readonly blastCrowd: number;
  readonly isRanged: boolean;

  constructor(readonly kind: Kind) {
    const { powers } = kind;
    const healing = total(powers.deeds, (deed) => healingOf(deed) * repeats(deed, FIGHT_TICKS));
    this.health = Math.max(1, (powers.decays ? 0.8 : 1) * kind.health + kind.shield + healing);
    this.blow = meanBlow(kind, Math.min(kind.hitTicks, FIGHT_TICKS / 4)) * Math.max(1, powers.multi);
    this.longBlow = meanBlow(kind, FIGHT_TICKS) * Math.max(1, powers.multi);
    const haste = total(powers.deeds, (deed) => hasteOf(deed) * repeats(deed, FIGHT_TICKS));
    this.hitTicks = powers.isKamikaze ? FIGHT_TICKS / 2 : kind.hitTicks / (1 + haste / FIGHT_TICKS);
    this.damageRate = this.longBlow / this.hitTicks;
    const reach = powers.onHit.reduce((most, deed) => Math.max(most, damageOf(deed) && deed.radius), kind.splash);
    this.crowd = Math.max(crowdIn(reach + powers.pierce / 10), powers.chain, powers.multi);
    const delay = kind.stunTicks + total(powers.onVictim, delayOf) + total(powers.onHit, delayOf);
    this.hindrance = Math.min(0.6, delay / this.hitTicks);
    const areas = [...powers.onLanding, ...powers.onDeath, ...powers.periodic].filter(damageOf);
    // The enemy may have walked on by the time that a delayed blast goes off.
    this.blast = total(areas, (deed) => deed.amount * repeats(deed, FIGHT_TICKS) * (deed.delayTicks > 20 ? 0.5 : 1));
    this.blastCrowd = crowdIn(areas.reduce((most, { radius }) => Math.max(most, radius), 0));
    this.isRanged = kind.range > 2 * TILE && !powers.isKamikaze;
  }

  canHurt(victim: Kind): boolean {
    return this.longBlow > 0 && (this.kind.reaches & victim.layer) !== 0;
  }

  /** Whole hits, as what the last has left over is wasted. */
  ticksToKill(health: number): number {
    const blow = health > 4 * this.blow || this.blow === 0 ? this.longBlow : this.blow;
    return this.hitTicks * Math.ceil(health / blow);
  }
}
