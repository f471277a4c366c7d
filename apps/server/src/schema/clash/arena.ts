// What a match of Clash is made of: the ground, the gauges, units and shots.

import type { ClashCard, ClashView, Match } from "@deckwright/engine";
import { pierceOf, type ShotView, TILE, type UnitView } from "@deckwright/engine";
import { Float, ID, Int, ObjectType } from "type-graphql";
import type { GaugeSpec } from "../../streams/gauges.ts";
import type { Card } from "../card.ts";
import { Always, Maybe } from "../fields.ts";
import { UnitStatus } from "./abilities.ts";

@ObjectType("Arena", { description: "The ground of Clash, in tiles. Seat 0 holds low y." })
export class Arena {
  @Always(() => Int, "Its width: x runs from 0 to this.")
  readonly columns!: number;

  @Always(() => Int, "Its length: y runs from 0 to this.")
  readonly rows!: number;

  @Always(() => [Int], "The rows that the river covers.")
  readonly riverRows!: readonly number[];

  @Always(() => [Float], "The x of each bridge's middle.")
  readonly bridgeCentres!: readonly number[];

  @Always(() => Float, "The width of a bridge.")
  readonly bridgeWidth!: number;
}

@ObjectType("Tile", { description: "A square of the arena, as `layCard` takes it. Its centre is half a tile further." })
export class Tile {
  @Always(() => Int, "Its column, from 0.")
  readonly x!: number;

  @Always(() => Int, "Its row, from 0.")
  readonly y!: number;
}

@ObjectType("Gauge", { description: "One seat's elixir at one tick." })
export class Gauge {
  @Always(() => Int, "Whose it is.")
  readonly seat!: number;

  @Always(() => Int, "When it was read.")
  readonly tick!: number;

  @Always(() => Int, "The whole elixir in hand.")
  readonly elixir!: number;

  @Always(() => Float, "How much of the next one is earned, from 0 to 1.")
  readonly progress!: number;

  @Always(() => Float, "How fast it fills: at 2, an elixir takes half the time.")
  readonly speed!: number;
}

@ObjectType("Unit", { description: "A troop, building or tower in the arena. Distances are in tiles." })
export class Unit {
  @Always(() => ID, "Unique only within the match.")
  readonly id: number;

  @Always(() => ID, "The id of its card in `Match.cards`.")
  readonly card: string;

  @Always(() => Int, "Its owner.")
  readonly seat: number;

  @Always(() => Float, "Its centre, across the arena.")
  readonly x: number;

  @Always(() => Float, "Its centre, along the arena from seat 0's end.")
  readonly y: number;

  @Always(() => Float, "The radius of its body.")
  readonly radius: number;

  @Always(() => Int, "What is left of `maxHealth`.")
  readonly health: number;

  @Always(() => Int, "Its health when it was laid.")
  readonly maxHealth: number;

  @Always(() => Boolean, "Whether it is a building, a tower or a king.")
  readonly building: boolean;

  @Always(() => Boolean, "Whether it flies.")
  readonly flying: boolean;

  @Always(() => Boolean, "Whether it was laid too lately to move or strike in the next tick.")
  readonly deploying: boolean;

  @Always(() => Boolean, "Whether a stun, and not deployment, keeps it idle in the next tick.")
  readonly stunned: boolean;

  @Always(() => Boolean, "Whether it is a king that has not woken.")
  readonly asleep: boolean;

  @Always(() => Boolean, "Whether it stands and strikes at its target.")
  readonly attacking: boolean;

  @Maybe(() => ID, "The unit that it is after.")
  readonly target: number | null;

  @Maybe(() => UnitStatus, "Its shield, slows, charge and so on. Null until an ability has touched it.")
  readonly status: UnitStatus | null;

  constructor(unit: UnitView, card: Card, tick: number) {
    const isIdle = tick < unit.idleUntil;
    this.id = unit.id;
    this.card = card.id;
    this.seat = unit.seat;
    this.x = unit.x / TILE;
    this.y = unit.y / TILE;
    this.radius = unit.radius / TILE;
    this.health = unit.health;
    this.maxHealth = unit.maxHealth;
    this.building = unit.isBuilding;
    this.flying = (card.data as { flying?: boolean }).flying === true;
    this.deploying = tick < unit.deployedTick;
    this.stunned = isIdle && !this.deploying;
    this.asleep = unit.asleep;
    this.attacking = unit.attacking;
    this.target = unit.targetId;
    this.status = unit.status && new UnitStatus(unit.status);
  }
}

@ObjectType("Shot", { description: "A projectile or a spell on its way. Distances are in tiles." })
export class Shot {
  @Always(() => ID, "The id of the spell's card, or of the shooter's.")
  readonly card: string;

  @Always(() => Int, "The seat that fired it.")
  readonly seat: number;

  @Always(() => Boolean, "Whether it is a spell.")
  readonly spell: boolean;

  @Always(() => Float, "Where it is, across the arena.")
  readonly x: number;

  @Always(() => Float, "Where it is, along the arena.")
  readonly y: number;

  @Always(() => Float, "Where it is heading, across the arena.")
  readonly toX: number;

  @Always(() => Float, "Where it is heading, along the arena.")
  readonly toY: number;

  @Always(() => Float, "The radius that it will hit; 0 for its target alone.")
  readonly splash: number;

  @Always(() => Boolean, "Whether it flies straight or rolls, and hits all within `splash` of its path.")
  readonly piercing: boolean;

  @Maybe(() => ID, "The unit that it follows.")
  readonly target: number | null;

  @Always(() => Int, "The tick in which it was fired.")
  readonly firedTick: number;

  constructor(shot: ShotView, card: Card) {
    this.card = card.id;
    this.seat = shot.seat;
    this.spell = shot.isSpell;
    this.x = shot.x / TILE;
    this.y = shot.y / TILE;
    this.toX = shot.toX / TILE;
    this.toY = shot.toY / TILE;
    this.splash = (card.data as { splash?: number }).splash ?? 0;
    this.piercing = shot.blow !== null && pierceOf(card.data as ClashCard) > 0;
    this.target = shot.targetId;
    this.firedTick = shot.firedTick;
  }
}

export const gaugesOf = ({ sides, tick }: ClashView): Gauge[] =>
  sides.map(({ elixir, progress, speed }, seat) => ({ seat, tick, elixir, progress, speed }));

export const ELIXIR_GAUGE: GaugeSpec<Gauge> = {
  read: (match: Match): Gauge[] => gaugesOf(match.view(null) as ClashView),
  differ: (before: Gauge, after: Gauge): boolean => before.elixir !== after.elixir || before.speed !== after.speed,
};
