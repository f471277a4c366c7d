import { memo } from "../../core/memo.ts";
import { boosted, Powers } from "../abilities/compile.ts";
import { abilitiesOf } from "../abilities/parse.ts";
import type { ClashCard } from "../cards.ts";
import type { ElixirCard } from "../elixir/player.ts";
import { TICKS_PER_SECOND, toTicks } from "../settings.ts";
import { AIR, BUILDING, EVERY_LAYER, GROUND, TILE, toDistance } from "./geometry.ts";

const REACHES = { ground: GROUND | BUILDING, all: EVERY_LAYER, buildings: BUILDING };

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
  readonly towerPercent: number;
  readonly minRange: number;
  readonly deployTicks: number;
  readonly shield: number;
  readonly powers: Powers;
  /** `powers.mask`, which is 0 for a card without abilities. */
  readonly mask: number;
  readonly crossesWater: boolean;

  /** `card` is the position in the set, and `boost` the percentage that a mirror adds. */
  constructor(
    readonly card: number,
    source: ClashCard,
    readonly boost: number,
  ) {
    this.title = source.name;
    this.cost = source.cost;
    this.isSpell = source.type === "spell";
    this.isKing = source.type === "king";
    this.isTower = source.type === "tower" || this.isKing;
    this.layer = source.type !== "troop" && source.type !== "token" ? BUILDING : source.flying ? AIR : GROUND;
    this.reaches = REACHES[source.targets ?? "ground"];
    this.count = this.isSpell ? 0 : (source.count ?? 1) | 0;
    this.health = boosted(source.health ?? 0, boost);
    this.damage = boosted(source.attack ?? 0, boost);
    this.towerPercent = (source.towerPercent ?? 100) | 0;
    this.towerDamage = Math.ceil((this.damage * this.towerPercent) / 100) | 0;
    this.hitTicks = Math.max(1, toTicks(source.hitSeconds));
    this.firstHitTicks = toTicks(source.firstHitSeconds);
    this.range = toDistance(source.range);
    this.sight = Math.max(this.range, toDistance(source.sight));
    this.speed = pace(source.speed);
    this.radius = toDistance(source.radius);
    this.mass = Math.round((source.mass ?? 0) * 10) | 0;
    this.splash = toDistance(source.splash);
    this.shotSpeed = atLeastOne(pace(source.projectileSpeed), source.projectileSpeed);
    this.lifeTicks = atLeastOne(toTicks(source.lifetimeSeconds), source.lifetimeSeconds);
    this.stunTicks = atLeastOne(toTicks(source.stunSeconds), source.stunSeconds);
    this.minRange = toDistance(source.minRange);
    this.deployTicks = this.isTower ? 0 : toTicks(source.deploySeconds ?? 1);
    this.shield = boosted(source.shield ?? 0, boost);
    this.powers = new Powers(this, abilitiesOf(source));
    this.mask = this.powers.mask;
    this.crossesWater = this.layer === AIR || this.powers.jumps;
  }
}

function compile(cards: readonly ClashCard[], boost: number): Kind[] {
  const kinds = cards.map((card, index) => new Kind(index, card, boost));
  const byId = new Map(cards.map(({ id }, index) => [id, kinds[index]]));
  for (const { powers } of kinds) {
    for (const deed of powers.deeds)
      if (deed.effect.verb === "summon") deed.summons = byId.get(deed.effect.subject) ?? null;
  }
  return kinds;
}

export const kindsOf: (cards: readonly ClashCard[]) => readonly Kind[] = memo((cards: readonly ClashCard[]) =>
  compile(cards, 0),
);

/** A sheet may have hundreds of boosts, and a copy of the set for each would fill a server's memory. */
export const MAX_BOOSTED_SETS = 4;
const setsByBoost = memo((_cards: readonly ClashCard[]) => new Map<number, readonly Kind[]>());

/** The set as a mirror with this boost deploys it. */
export function boostedKinds(cards: readonly ClashCard[], boost: number): readonly Kind[] {
  if (boost === 0) return kindsOf(cards);
  const sets = setsByBoost(cards);
  const kinds = sets.get(boost) ?? compile(cards, boost);
  sets.set(boost, kinds);
  if (sets.size > MAX_BOOSTED_SETS) sets.delete([...sets.keys()][0]);
  return kinds;
}
