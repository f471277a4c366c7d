// What abilities add to the arena: a unit's status, zones, and effects that wait.
import { type PendingView, type StatusView, TILE, type ZoneView } from "@deckwright/engine";
import { Float, ID, Int, ObjectType } from "type-graphql";
import type { Card } from "../card.ts";
import { Always, Maybe } from "../fields.ts";

@ObjectType("UnitStatus", { description: "What abilities, its own or others', have done to a unit." })
export class UnitStatus {
  @Always(() => Int, "What is left of its shield, which is lost before its health.")
  readonly shield: number;

  @Always(() => Int, "The percentage by which it is slowed.")
  readonly slow: number;

  @Always(() => Int, "The percentage by which it is hastened.")
  readonly haste: number;

  @Always(() => Int, "The percentage of damage and health that a mirror added.")
  readonly boost: number;

  @Always(() => Boolean, "Whether its stealth keeps it from being a target. Both seats still see it.")
  readonly hidden: boolean;

  @Always(() => Boolean, "Whether it runs at double speed, with its charge's hit to come.")
  readonly charging: boolean;

  @Always(() => Boolean, "Whether it is in a dash: the pause, or the leap.")
  readonly dashing: boolean;

  @Maybe(() => Int, "While it holds a beam on its target, how many `ramp` steps it has reached, from 0.")
  readonly ramp: number | null;

  constructor(status: StatusView) {
    this.shield = status.shield;
    this.slow = status.slow;
    this.haste = status.haste;
    this.boost = status.boost;
    this.hidden = status.hidden;
    this.charging = status.charging;
    this.dashing = status.dashTicks > 0;
    this.ramp = status.lockedId < 0 ? null : status.ramp;
  }
}

@ObjectType("Zone", { description: "A spell that stays, and repeats its effects. Distances are in tiles." })
export class Zone {
  @Always(() => ID, "The id of the spell's card.")
  readonly card: string;

  @Always(() => Int, "The seat that cast it.")
  readonly seat: number;

  @Always(() => Float, "Its centre, across the arena.")
  readonly x: number;

  @Always(() => Float, "Its centre, along the arena.")
  readonly y: number;

  @Always(() => Float, "Its radius.")
  readonly radius: number;

  @Always(() => Int, "Its last tick.")
  readonly endTick: number;

  constructor(zone: ZoneView, card: Card) {
    this.card = card.id;
    this.seat = zone.seat;
    this.x = zone.x / TILE;
    this.y = zone.y / TILE;
    this.radius = zone.radius / TILE;
    this.endTick = zone.endTick;
  }
}

@ObjectType("PendingEffect", {
  description: "An effect that waits, such as a fallen unit's bomb. Distances are in tiles.",
})
export class PendingEffect {
  @Always(() => ID, "The id of the card that has the effect.")
  readonly card: string;

  @Always(() => Int, "The seat that it works for.")
  readonly seat: number;

  @Always(() => String, "What it will do: damage, heal, stun, slow, haste, push, pull, summon or elixir.")
  readonly verb: string;

  @Always(() => Float, "Its centre, across the arena.")
  readonly x: number;

  @Always(() => Float, "Its centre, along the arena.")
  readonly y: number;

  @Always(() => Float, "The radius that it will reach; 0 for its target alone.")
  readonly radius: number;

  @Maybe(() => ID, "The one unit that it will reach. Null for an area.")
  readonly target: number | null;

  @Always(() => Int, "The tick in which it happens.")
  readonly dueTick: number;

  constructor(pending: PendingView, card: Card) {
    this.card = card.id;
    this.seat = pending.seat;
    this.verb = pending.verb;
    this.x = pending.x / TILE;
    this.y = pending.y / TILE;
    this.radius = pending.radius / TILE;
    this.target = pending.unitId;
    this.dueTick = pending.dueTick;
  }
}
