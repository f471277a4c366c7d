// A card's abilities as the arena uses them: ticks and thousandths of a tile, with summonses linked to their kinds.
import { EVERY_LAYER, toDistance } from "../arena/geometry.ts";
import type { Kind } from "../arena/kind.ts";
import { toTicks } from "../settings.ts";
import type { Abilities, Effect, Keyword, KeywordName } from "./tree.ts";
import { VERBS } from "./verbs.ts";

// The bits of `Kind.mask`. Each marks work that the arena skips for a kind without it.
/** Its attack is more than one plain hit, or it does more than walk up and strike. */
export const FIGHTS = 1;
/** It keeps a status from its first tick. */
export const TRACKED = 2;
export const LANDS = 4;
export const DIES = 8;
/** It decays, hides or has an `every` effect. */
export const TIMED = 16;

export const boosted = (points: number, boost: number): number => Math.round((points * (100 + boost)) / 100) | 0;

/** Whom an effect reaches: each unit that the card hits, the unit itself, or an area. */
export type Scope = "struck" | "self" | "area";

export function scopeOf({ trigger, verb, within, afterSeconds }: Effect, isSpell: boolean): Scope {
  const { reaches } = VERBS[verb];
  if (within !== null || reaches === "nobody") return "area";
  if (reaches === "friends") return !isSpell && (trigger === "hit" || trigger === "every") ? "self" : "area";
  // What a spell does to enemies as it lands goes with its hit, so it follows a roll and obeys `biggest`.
  return trigger === "hit" || (isSpell && trigger === "landing" && afterSeconds === 0) ? "struck" : "area";
}

/** One compiled effect. */
export class Deed {
  readonly rule: (typeof VERBS)[keyof typeof VERBS];
  readonly scope: Scope;
  readonly amount: number;
  readonly ticks: number;
  readonly distance: number;
  /** Of its area. For a summons, of the circle that they are scattered in; 0 sets them out in rows. */
  readonly radius: number;
  readonly layers: number;
  readonly delayTicks: number;
  readonly everyTicks: number;
  readonly fromTicks: number;
  /** Linked once the whole set is compiled. */
  summons: Kind | null = null;

  /** `index` is its position among the card's effects. */
  constructor(
    readonly kind: Kind,
    readonly index: number,
    readonly effect: Effect,
  ) {
    const { verb, within, trigger } = effect;
    const summonsRadius = kind.isSpell && trigger === "every" ? kind.splash : 0;
    const usualRadius = verb === "summon" ? summonsRadius : Math.max(kind.splash, kind.radius);
    this.rule = VERBS[verb];
    this.scope = scopeOf(effect, kind.isSpell);
    this.amount = verb === "damage" ? boosted(effect.amount, kind.boost) : effect.amount | 0;
    this.ticks = toTicks(effect.seconds);
    this.distance = toDistance(effect.tiles);
    this.radius = within === null ? usualRadius : toDistance(within);
    this.layers = kind.isSpell ? kind.reaches : EVERY_LAYER;
    this.delayTicks = toTicks(effect.afterSeconds);
    this.everyTicks = toTicks(effect.everySeconds);
    this.fromTicks = toTicks(effect.fromSeconds);
  }
}

/** A figure of 0 means that the card lacks the keyword. */
export class Powers {
  readonly jumps: boolean;
  readonly goesAnywhere: boolean;
  readonly isHeavy: boolean;
  readonly isKamikaze: boolean;
  readonly spins: boolean;
  readonly decays: boolean;
  readonly stealthTicks: number;
  readonly chargeDamage: number;
  readonly chargeDistance: number;
  readonly dashDamage: number;
  readonly dashFrom: number;
  readonly dashTo: number;
  /** The earliest first. */
  readonly ramps: readonly { readonly ticks: number; readonly damage: number }[];
  readonly multi: number;
  readonly chain: number;
  readonly chainRadius: number;
  readonly pierce: number;
  readonly biggest: number;
  /** What a mirror gives. */
  readonly boost: number;
  /** In the order of the card, and then by when they happen. */
  readonly deeds: readonly Deed[];
  readonly onLanding: readonly Deed[];
  /** Once for each unit that it hits, and once for each attack that hits. */
  readonly onVictim: readonly Deed[];
  readonly onHit: readonly Deed[];
  readonly onDeath: readonly Deed[];
  readonly periodic: readonly Deed[];
  readonly mask: number;

  constructor(kind: Kind, { keywords, effects }: Abilities) {
    const find = (name: KeywordName): Keyword | undefined => keywords.find((keyword) => keyword.name === name);
    const has = (name: KeywordName): boolean => find(name) !== undefined;
    const amountOf = (name: KeywordName): number => (find(name)?.amount ?? 0) | 0;
    this.jumps = has("jump");
    this.goesAnywhere = has("anywhere");
    this.isHeavy = has("heavy");
    this.isKamikaze = has("kamikaze");
    this.spins = has("spin");
    this.decays = has("decay");
    this.stealthTicks = toTicks(find("stealth")?.seconds);
    this.chargeDamage = boosted(amountOf("charge"), kind.boost);
    this.chargeDistance = toDistance(find("charge")?.tiles);
    this.dashDamage = boosted(amountOf("dash"), kind.boost);
    this.dashFrom = toDistance(find("dash")?.tiles);
    this.dashTo = toDistance(find("dash")?.toTiles);
    this.ramps = keywords
      .filter(({ name }) => name === "ramp")
      .sort((a, b) => a.seconds - b.seconds)
      .map(({ seconds, amount }) => ({ ticks: toTicks(seconds), damage: boosted(amount, kind.boost) }));
    this.multi = amountOf("multi");
    this.chain = amountOf("chain");
    this.chainRadius = toDistance(find("chain")?.tiles);
    this.pierce = toDistance(find("pierce")?.tiles);
    this.biggest = amountOf("biggest");
    this.boost = amountOf("boost");

    this.deeds = effects.map((effect, index) => new Deed(kind, index, effect));
    const on = (trigger: Effect["trigger"]): Deed[] =>
      this.deeds.filter(({ effect, scope }) => effect.trigger === trigger && scope !== "struck");
    this.onLanding = on("landing");
    this.onVictim = this.deeds.filter(({ scope }) => scope === "struck");
    this.onHit = on("hit");
    this.onDeath = on("death");
    this.periodic = on("every");

    const remembers = (["stealth", "charge", "dash", "ramp"] as const).some(has) || kind.boost > 0;
    const strikes = (["kamikaze", "spin", "multi", "chain", "pierce", "biggest"] as const).some(has);
    const hasHitEffects = this.onVictim.length + this.onHit.length > 0;
    const isTimed = this.decays || has("stealth") || this.periodic.length > 0;
    this.mask =
      (remembers || strikes || hasHitEffects || (kind.isSpell && effects.length > 0) ? FIGHTS : 0) |
      (remembers || isTimed || kind.shield > 0 ? TRACKED : 0) |
      (isTimed ? TIMED : 0) |
      (this.onLanding.length > 0 ? LANDS : 0) |
      (this.onDeath.length > 0 ? DIES : 0);
  }
}
