import type { Deed } from "../abilities/compile.ts";
import type { Kind } from "../arena/kind.ts";
import { damageOf, delayOf, hasteOf, healingOf, repeats, total } from "./fighter.ts";

/** A troop is taken to stay in a zone for this long. */
const STAY_TICKS = 100;

/** All that a spell does to one unit in its area. */
export class Spell {
  readonly damage: number;
  readonly towerDamage: number;
  /** The ticks that an enemy loses, and that a friend gains. */
  readonly delay: number;
  readonly haste: number;
  readonly healing: number;
  readonly radius: number;
  readonly harms: boolean;
  readonly helps: boolean;

  constructor({ powers, damage, towerPercent, stunTicks, splash, lifeTicks }: Kind) {
    const over = (ticks: number, figure: (deed: Deed) => number): number =>
      total(powers.deeds, (deed) => figure(deed) * repeats(deed, ticks));
    const stay = Math.min(lifeTicks, STAY_TICKS);
    this.damage = damage + over(stay, damageOf);
    this.towerDamage = Math.ceil(((damage + over(lifeTicks, damageOf)) * towerPercent) / 100);
    this.delay = stunTicks + over(stay, delayOf);
    this.haste = over(stay, hasteOf);
    this.healing = over(stay, healingOf);
    const areas = powers.deeds.filter(({ rule }) => rule.reaches !== "nobody");
    this.radius = damage > 0 ? splash : areas.reduce((most, { radius }) => Math.max(most, radius), splash);
    this.harms = this.damage + this.delay > 0;
    this.helps = this.haste + this.healing > 0;
  }
}
