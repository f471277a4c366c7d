// Rough worths from cards' numbers alone, in points of attack or health.
import { Aim, type Effect, type Script, Verb } from "../effect.ts";
import { BREAKTHROUGH, CHARGE, DRAIN, GUARD, LETHAL, WARD } from "../keywords.ts";
import type { CompiledSet, Kind } from "../kind.ts";
import type { CreatureView, DuelView, PlayerView } from "../view.ts";
import { hasGuard } from "./burst.ts";

export const WIN = 1000;
const CARD_IN_HAND = 2;
/** How many times a turn effect is expected to happen. */
const TURNS_AHEAD = 1.5;

export function bodyWorth(attack: number, health: number, bits: number): number {
  if (health <= 0) return 0;
  let worth = 1 + 1.2 * attack + 0.7 * health;
  if ((bits & GUARD) !== 0) worth += 0.5 + 0.2 * health;
  if ((bits & WARD) !== 0) worth += 1 + 0.5 * attack;
  if ((bits & LETHAL) !== 0 && attack > 0) worth += 2;
  if ((bits & DRAIN) !== 0) worth += 0.4 * attack;
  if ((bits & BREAKTHROUGH) !== 0) worth += 0.15 * attack;
  return worth;
}

/** What it costs a player to lose this much health: each point counts for more as they near the end. */
export function woundWorth({ health }: PlayerView, damage: number): number {
  return damage >= health ? WIN : damage * (0.55 + 3 / (health - damage + 2));
}

/** Effects whose target is not known yet, as for a death or a turn to come. */
export function scriptWorth({ effects }: Script): number {
  let worth = 0;
  for (const { verb, aim, amount, health } of effects) {
    const size =
      verb === Verb.buff
        ? amount + health
        : verb === Verb.destroy
          ? 5
          : verb === Verb.summon
            ? 3 * amount
            : verb >= Verb.grant
              ? 1.5
              : amount;
    const friendly = aim <= Aim["all friends"] || aim === Aim.friend;
    const harms = verb === Verb.damage || verb === Verb.destroy || verb === Verb.remove;
    worth +=
      (harms === friendly ? -1 : 1) *
      (aim === Aim["all friends"] || aim === Aim["all enemies"] ? 2 : 1) *
      size *
      (verb === Verb.heal ? 0.4 : 0.9);
  }
  return worth;
}

/** What a creature's owner loses when it goes from its present state to this one. */
export function lossWorth(creature: CreatureView, kind: Kind, attack: number, health: number, bits: number): number {
  const loss = bodyWorth(creature.attack, creature.health, creature.bits) - bodyWorth(attack, health, bits);
  // A death effect will come sooner or later, so only part of it counts against killing now.
  return health > 0 ? loss : loss + TURNS_AHEAD * scriptWorth(kind.onTurn) - 0.5 * scriptWorth(kind.onDeath);
}

/** Weighs the cards in one seat's hand, each with a target. */
export class Appraiser {
  private readonly me: PlayerView;

  constructor(
    private readonly view: DuelView,
    private readonly seat: number,
    private readonly set: CompiledSet,
    private readonly boardLimit: number,
  ) {
    this.me = view.players[seat];
  }

  /** `player` is the chosen opponent, or the owner of the chosen `creature`. */
  playWorth(kind: Kind, player: PlayerView | null, creature: CreatureView | null): number {
    const { effects } = kind.onPlay;
    let worth = 0;
    if (!kind.isSpell) {
      worth =
        bodyWorth(kind.attack, kind.health, kind.bits) +
        scriptWorth(kind.onDeath) +
        TURNS_AHEAD * scriptWorth(kind.onTurn);
      if ((kind.bits & CHARGE) !== 0) worth += this.chargeWorth(kind.attack);
    }
    if (effects.length === 0) return worth;
    const { players } = this.view;
    for (let seat = 0; seat < players.length; seat++) {
      for (const other of players[seat].board) worth += this.changeWorth(effects, other, other === creature);
    }
    let room = this.boardLimit - this.me.board.length - (kind.isSpell ? 0 : 1);
    let wounds = 0;
    for (const effect of effects) {
      const { verb, aim, amount } = effect;
      if (verb === Verb.summon) {
        const summoned = this.set.byId.get(effect.summons) as Kind;
        worth += Math.min(room, amount) * bodyWorth(summoned.attack, summoned.health, summoned.bits);
        room = Math.max(0, room - amount);
      } else if (aim === Aim.me) worth += this.ownWorth(effect);
      else if (aim === Aim.self) worth += scriptWorth({ effects: [effect], choice: aim });
      else if (aim === Aim.opponent || (aim === Aim.any && creature === null))
        wounds += verb === Verb.damage ? amount : -amount;
    }
    return player === null || wounds === 0 ? worth : worth + woundWorth(player, wounds);
  }

  private ownWorth({ verb, amount }: Effect): number {
    const { me } = this;
    if (verb === Verb.damage) return amount >= me.health ? -2 * WIN : -woundWorth(me, amount);
    if (verb === Verb.heal) return 0.7 * woundWorth(me, 0.5) * 2 * Math.min(amount, me.maxHealth - me.health);
    const missing = Math.max(0, amount - me.deckSize);
    const fatigue = missing * me.fatigue + (missing * (missing + 1)) / 2;
    return CARD_IN_HAND * (amount - missing) - 2 * woundWorth(me, fatigue);
  }

  private chargeWorth(attack: number): number {
    let best = 0.4 * attack;
    for (const player of this.view.players) {
      if (player === this.me || player.fallen || hasGuard(player)) continue;
      best = Math.max(best, woundWorth(player, attack));
    }
    return best;
  }

  /** Runs the effects that reach one creature, in the head. */
  private changeWorth(effects: readonly Effect[], creature: CreatureView, chosen: boolean): number {
    const friend = creature.seat === this.seat;
    let { attack, health, bits } = creature;
    let share = 0;
    for (const effect of effects) {
      const { verb, aim, amount } = effect;
      const lottery = aim === Aim["random enemy"] && !friend;
      const reached =
        lottery || (aim >= Aim.friend ? chosen : aim === (friend ? Aim["all friends"] : Aim["all enemies"]));
      if (!reached || health <= 0) continue;
      share = Math.max(share, lottery ? 1 / this.enemyCreatures() : 1);
      if (verb === Verb.damage && (bits & WARD) !== 0) bits &= amount > 0 ? ~WARD : bits;
      else if (verb === Verb.damage) health -= amount;
      else if (verb === Verb.heal) health = Math.max(health, Math.min(creature.maxHealth, health + amount));
      else if (verb === Verb.buff) [attack, health] = [Math.max(0, attack + amount), health + effect.health];
      else if (verb === Verb.grant) bits |= amount;
      else if (verb === Verb.remove) bits &= ~amount;
      else health = 0;
    }
    if (share === 0) return 0;
    const loss = share * lossWorth(creature, this.set.kinds[creature.card], attack, health, bits);
    if (!friend) return loss;
    const charges = creature.fresh && (bits & ~creature.bits & CHARGE) !== 0;
    return (charges ? this.chargeWorth(attack) : 0) - loss;
  }

  private enemyCreatures(): number {
    return this.view.players.reduce((count, { board }) => count + board.length, -this.me.board.length);
  }
}
