import { memo } from "../../core/memo.ts";
import type { ClashCard } from "../cards.ts";
import type { ElixirCard } from "../elixir/player.ts";
import { TICKS_PER_SECOND } from "../settings.ts";
import { TILE } from "./geometry.ts";

// A unit is on one layer, and an attack reaches a mask of them.
export const GROUND = 1;
export const AIR = 2;
export const BUILDING = 4;

const REACHES = { ground: GROUND | BUILDING, all: GROUND | AIR | BUILDING, buildings: BUILDING };

// `| 0` keeps the fields small integers, which V8 stores unboxed.
const ticks = (seconds = 0): number => Math.round(seconds * TICKS_PER_SECOND) | 0;
const distance = (tiles = 0): number => Math.round(tiles * TILE) | 0;
const pace = (tilesPerSecond = 0): number => Math.round((tilesPerSecond * TILE) / TICKS_PER_SECOND) | 0;
/** A small figure must not round to the 0 that means "none". */
const atLeastOne = (rounded: number, given = 0): number => (given > 0 ? Math.max(1, rounded) : 0);

/** A card as the arena uses it: ticks and thousandths of a tile. */
export class Kind implements ElixirCard {
  readonly title: string;
  readonly cost: number | null;
  readonly isSpell: boolean;
  /** Towers and kings. */
  readonly isTower: boolean;
  readonly isKing: boolean;
  readonly layer: number;
  readonly reaches: number;
  readonly count: number;
  readonly health: number;
  readonly damage: number;
  readonly towerDamage: number;
  readonly hitTicks: number;
  readonly firstHitTicks: number;
  readonly range: number;
  readonly sight: number;
  readonly speed: number;
  readonly radius: number;
  readonly mass: number;
  readonly splash: number;
  readonly shotSpeed: number;
  readonly lifeTicks: number;
  readonly stunTicks: number;

  /** `card` is the position in the set. */
  constructor(
    readonly card: number,
    source: ClashCard,
  ) {
    this.title = source.name;
    this.cost = source.cost;
    this.isSpell = source.type === "spell";
    this.isKing = source.type === "king";
    this.isTower = source.type === "tower" || this.isKing;
    this.layer = source.type !== "troop" ? BUILDING : source.flying ? AIR : GROUND;
    this.reaches = REACHES[source.targets ?? "ground"];
    this.count = this.isSpell ? 0 : (source.count ?? 1) | 0;
    this.health = (source.health ?? 0) | 0;
    this.damage = (source.attack ?? 0) | 0;
    this.towerDamage = Math.ceil((this.damage * (source.towerPercent ?? 100)) / 100) | 0;
    this.hitTicks = Math.max(1, ticks(source.hitSeconds));
    this.firstHitTicks = ticks(source.firstHitSeconds);
    this.range = distance(source.range);
    this.sight = Math.max(this.range, distance(source.sight));
    this.speed = pace(source.speed);
    this.radius = distance(source.radius);
    this.mass = Math.round((source.mass ?? 0) * 10) | 0;
    this.splash = distance(source.splash);
    this.shotSpeed = atLeastOne(pace(source.projectileSpeed), source.projectileSpeed);
    this.lifeTicks = atLeastOne(ticks(source.lifetimeSeconds), source.lifetimeSeconds);
    this.stunTicks = atLeastOne(ticks(source.stunSeconds), source.stunSeconds);
  }
}

export const kindsOf: (cards: readonly ClashCard[]) => readonly Kind[] = memo((cards: readonly ClashCard[]) =>
  cards.map((card, index) => new Kind(index, card)),
);
