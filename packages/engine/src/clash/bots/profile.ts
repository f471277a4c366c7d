// What the bots make of each card, from its numbers alone. It is worked out once a set.
import { memo } from "../../core/memo.ts";
import type { Deed } from "../abilities/compile.ts";
import { AIR, BUILDING, MIDDLE_Y, TOWER_DEPTH } from "../arena/geometry.ts";
import type { Kind } from "../arena/kind.ts";
import type { UnitView } from "../view.ts";
import { FIGHT_TICKS, Fighter, repeats, total } from "./fighter.ts";
import { Spell } from "./spell.ts";

/** What is summoned in the course of a fight, or at its end, takes part in only some of it. */
const LATE_SHARE = 0.6;

/** Units of one kind that a card brings to a fight. */
export interface Members {
  readonly fighter: Fighter;
  readonly count: number;
}

/** What an elixir buys in the set's troops. */
interface Rates {
  readonly health: number;
  readonly damage: number;
  readonly strength: number;
}

const strengthOf = ({ health, damageRate }: Fighter): number => Math.sqrt(health * damageRate);

function ratesOf(fighters: readonly Fighter[]): Rates {
  const troops = fighters.filter(({ kind }) => kind.layer !== BUILDING && (kind.cost ?? 0) > 0);
  const cost = troops.reduce((sum, { kind }) => sum + (kind.cost ?? 0), 0);
  // Summed in order of size, so that the order of a sheet's rows cannot change the rounding.
  const rate = (figure: (fighter: Fighter) => number): number =>
    Float64Array.from(troops, (fighter) => figure(fighter) * fighter.kind.count)
      .sort()
      .reduce((sum, part) => sum + part, 0) / cost || 1;
  return { health: rate((one) => one.health), damage: rate((one) => one.damageRate), strength: rate(strengthOf) };
}

const incomeOf = ({ effect, amount }: Deed): number =>
  effect.verb !== "elixir" ? 0 : effect.subject === "me" ? amount : -amount;

export class Profile {
  readonly fighter: Fighter;
  readonly spell: Spell | null;
  /** The card's own units, and what they or its spell summon. */
  readonly squad: readonly Members[];
  readonly headcount: number;
  /** Of one unit at full health, in elixir. */
  readonly worth: number;
  /** The worth of all that it summons, and the elixir that it gives its owner less what it gives the opponent. */
  readonly brood: number;
  readonly income: number;
  /** The squad's health and damage for its cost, where 1 is usual in the set. */
  readonly toughness: number;
  readonly firepower: number;
  /** A troop that attacks only buildings. */
  readonly isRam: boolean;
  readonly flies: boolean;
  /** A building that shells a tower from the river bank. */
  readonly isSiege: boolean;
  /** It can put troops straight beside a tower. */
  readonly isRaider: boolean;

  constructor(
    readonly kind: Kind,
    fighters: readonly Fighter[],
    rates: Rates,
  ) {
    const { powers, isSpell } = kind;
    const cost = Math.max(1, kind.cost ?? 1);
    const isBuilding = kind.layer === BUILDING && !isSpell;
    const life = isSpell ? kind.lifeTicks : isBuilding ? kind.lifeTicks || 4 * FIGHT_TICKS : FIGHT_TICKS;
    // A card lands once, but each of its units dies and spawns.
    const times = (deed: Deed, ticks: number): number =>
      repeats(deed, ticks) * (deed.effect.trigger === "landing" ? 1 : Math.max(1, kind.count));
    const summoned = (deed: Deed): number =>
      deed.summons === null ? 0 : (deed.amount * strengthOf(fighters[deed.summons.card])) / rates.strength;

    this.fighter = fighters[kind.card];
    this.spell = isSpell ? new Spell(kind) : null;
    const squad = isSpell ? [] : [{ fighter: this.fighter, count: kind.count }];
    for (const deed of powers.deeds) {
      const share = deed.effect.trigger === "landing" ? 1 : LATE_SHARE;
      const count = share * deed.amount * times(deed, Math.min(life, FIGHT_TICKS));
      if (deed.summons !== null && count > 0) squad.push({ fighter: fighters[deed.summons.card], count });
    }
    this.squad = squad;
    this.headcount = squad.reduce((sum, { count }) => sum + count, 0);
    this.brood = total(powers.deeds, (deed) => summoned(deed) * times(deed, life));
    this.income = total(powers.deeds, (deed) => incomeOf(deed) * times(deed, life));
    const paid = Math.max(cost / 3, cost - total(powers.onLanding, summoned));
    // Nothing is paid for a token, so it is worth what its figures would cost.
    this.worth = kind.cost ? paid / Math.max(1, kind.count) : Math.max(0.1, strengthOf(this.fighter) / rates.strength);
    this.toughness = squad.reduce((sum, { fighter, count }) => sum + count * fighter.health, 0) / cost / rates.health;
    this.firepower =
      squad.reduce((sum, { fighter, count }) => sum + count * fighter.damageRate, 0) / cost / rates.damage;
    this.isRam = kind.layer !== BUILDING && kind.reaches === BUILDING;
    this.flies = kind.layer === AIR;
    this.isSiege = isBuilding && !kind.isTower && kind.damage > 0 && kind.range >= MIDDLE_Y - TOWER_DEPTH;
    this.isRaider = isSpell ? squad.length > 0 && powers.pierce === 0 : powers.goesAnywhere && !isBuilding;
  }

  /** What is left of a unit's worth. A hurt unit still hits as hard, so it keeps some. */
  worthOf({ health, maxHealth }: UnitView): number {
    return this.worth * (0.25 + (0.75 * health) / maxHealth);
  }
}

export const profilesOf: (kinds: readonly Kind[]) => readonly Profile[] = memo((kinds: readonly Kind[]) => {
  const fighters = kinds.map((kind) => new Fighter(kind));
  const rates = ratesOf(fighters);
  return kinds.map((kind) => new Profile(kind, fighters, rates));
});

export const healthOf = ({ health, status }: UnitView): number => (status === null ? health : health + status.shield);
