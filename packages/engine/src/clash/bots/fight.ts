// A rough sum of how a fight in one lane would go. A side's force grows with the geometric mean of how long it lasts
// and how fast it kills, so a tank is worth most beside shooters, and a shooter behind a tank.
import { BUILDING, depthOf, laneOf } from "../arena/geometry.ts";
import type { UnitView } from "../view.ts";
import type { Fighter } from "./fighter.ts";
import { healthOf, type Profile } from "./profile.ts";
import type { Weights } from "./weights.ts";

/** In ticks. */
const LONGEST = 2000;

/** Units of one card, taken together. */
export interface Group {
  readonly profile: Profile;
  count: number;
  health: number;
  worth: number;
  /** How many of them the other side kills in a tick. */
  losses: number;
}

/** The units in a lane, towers aside, that are no further than `limit` from the seat's end. */
export function groupsIn(
  units: readonly UnitView[],
  seat: number,
  profiles: readonly Profile[],
  lane: number,
  limit: number,
): Group[] {
  const groups: Group[] = [];
  let group: Group | null = null;
  for (let i = 0; i < units.length; i++) {
    const unit = units[i];
    const profile = profiles[unit.card];
    if (unit.isBuilding && (unit.seat === seat ? profile.kind.isTower : !profile.isSiege)) continue;
    if (laneOf(unit.x) !== lane || depthOf(seat, unit.y) > limit) continue;
    // A card's units are neighbours in the list.
    if (group === null || group.profile !== profile) {
      group = { profile, count: 0, health: 0, worth: 0, losses: 0 };
      groups.push(group);
    }
    group.count++;
    group.health += healthOf(unit);
    group.worth += profile.worthOf(unit);
  }
  return groups;
}

export class Fight {
  /** The enemies' worth, in elixir. */
  readonly stake: number;
  /** What the troops that are there and the tower are worth against them. */
  readonly force: number;
  /** The ticks that those would last. */
  private readonly life: number;

  /** `help` is how much the tower takes part. */
  constructor(
    private readonly enemies: readonly Group[],
    friends: readonly Group[],
    tower: Fighter,
    help: number,
    private readonly weights: Weights,
  ) {
    let life = weights.grace;
    let stake = 0;
    let clearTicks = 0;
    for (const { profile, count, health } of friends) life += this.lifeOf(profile.fighter, count, health / count);
    for (const enemy of enemies) {
      // The floor keeps the time finite where nothing can hit them.
      enemy.losses = Math.max(enemy.count / LONGEST, help / tower.ticksToKill(enemy.health / enemy.count));
      for (const { profile, count } of friends) enemy.losses += this.killsOf(profile.fighter, count, enemy);
      stake += enemy.worth;
      clearTicks += enemy.count / enemy.losses;
    }
    this.life = life;
    this.stake = stake;
    this.force = this.forceOf(life, clearTicks);
  }

  /** The force that the card would add, in elixir. */
  gain(card: Profile): number {
    const { enemies, weights } = this;
    const { squad } = card;
    const own = squad[0].fighter;
    let life = 0;
    for (let m = 0; m < squad.length; m++)
      life += this.lifeOf(squad[m].fighter, squad[m].count, squad[m].fighter.health);
    let clearTicks = 0;
    let ownTicks = 0;
    let killable = 0;
    let blasted = 0;
    for (let g = 0; g < enemies.length; g++) {
      const enemy = enemies[g];
      const { count, health, worth } = enemy;
      let kills = 0;
      for (let m = 0; m < squad.length; m++) kills += this.killsOf(squad[m].fighter, squad[m].count, enemy);
      clearTicks += count / (enemy.losses + kills);
      if (own.blast > 0)
        blasted += worth * Math.min(1, own.blastCrowd / count) * Math.min(1, (own.blast * count) / health);
      if (kills === 0) continue;
      killable += worth;
      ownTicks += count / kills;
    }
    const together = this.forceOf(this.life + life, clearTicks) - this.force;
    const alone = killable === 0 ? 0 : killable * Math.min(1, life / ownTicks);
    const gain = weights.together * together + weights.alone * alone + weights.blast * blasted;
    return gain * (card.kind.layer === BUILDING ? weights.buildingDefence : 1) + Math.min(0, card.income);
  }

  private forceOf(life: number, clearTicks: number): number {
    return clearTicks === 0 ? 0 : this.stake * Math.min(this.weights.overkill, Math.sqrt(life / clearTicks));
  }

  /** How many of the enemy these fighters kill in a tick. */
  private killsOf(fighter: Fighter, count: number, enemy: Group): number {
    if (!fighter.canHurt(enemy.profile.kind)) return 0;
    const caught = Math.min(enemy.count, 1 + this.weights.crowd * (fighter.crowd - 1));
    // Splash also wears down the other groups.
    const spill = 1 + this.weights.spill * Math.min(this.enemies.length - 1, fighter.crowd - 1);
    const reach = fighter.isRanged ? this.weights.shooting : 1;
    return (count * caught * spill * reach) / fighter.ticksToKill(enemy.health / enemy.count);
  }

  /** The ticks that these fighters would last under all the enemies' blows. */
  private lifeOf(fighter: Fighter, count: number, health: number): number {
    const { enemies, weights } = this;
    const { kind } = fighter;
    let losses = 0;
    let headStart = weights.horizon;
    for (let g = 0; g < enemies.length; g++) {
      const enemy = enemies[g].profile.fighter;
      if (!enemy.canHurt(kind)) continue;
      const caught = Math.min(count, 1 + weights.crowd * (enemy.crowd - 1));
      losses += (enemies[g].count * caught) / enemy.ticksToKill(health);
      const lead = Math.max(0, kind.range - kind.minRange - enemy.kind.range);
      headStart = Math.min(headStart, (weights.headStart * lead) / Math.max(1, enemy.kind.speed));
    }
    const life = losses === 0 ? weights.horizon : headStart + count / (losses * (1 - fighter.hindrance));
    return Math.min(weights.horizon, life);
  }
}
