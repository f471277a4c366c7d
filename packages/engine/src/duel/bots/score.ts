// What a position is worth to one seat, if its turn were to end there.
import { seatOf, type Target } from "../actions.ts";
import {
  BREAKTHROUGH,
  CANT_ATTACK,
  CHARGE,
  DEATHTOUCH,
  DRAIN,
  ELUSIVE,
  FIRST_STRIKE,
  FLYING,
  GUARD,
  HEXPROOF,
  IMMUNE,
  LETHAL,
  LIFESTEAL,
  REACH,
  STEALTH,
  TRAMPLE,
  WARD,
  WINDFURY,
} from "../keywords.ts";
import type { CompiledSet } from "../kind.ts";
import { type Held, NOBODY, NONE, type Piece } from "../piece.ts";
import type { Player } from "../player.ts";
import type { DuelState } from "../state.ts";
import type { Scale, Weights } from "./weights.ts";

/** More than any position is worth. */
export const WIN = 1e12;
/** Scores that differ by less are equal. */
export const ROUNDING = 1e-9;
/** For felling one of several opponents, beyond all that they had. */
const FELLED = 3;
/** What is left of a creature that an ability is about to take away. */
const DOOMED = 0.15;
/** How many turns ahead a mana crystal counts. */
const CRYSTAL_TURNS = 4;
const SEATS = 6;
export const PLACES = 32;

/** What an ability that has yet to act is worth to its holder's owner. */
export interface Dormant {
  /** For as long as its holder lives. */
  readonly lasting: number;
  readonly onDeath: number;
  /** It takes its own holder off the board. */
  readonly dooms: boolean;
}

export const dormant = (lasting = 0, onDeath = 0, dooms = false): Dormant => ({ lasting, onDeath, dooms });

/** The creature as it will be once this turn is over. */
function lastingPartOf(creature: Piece): Piece {
  const lasting = creature.copy();
  lasting.modifiers = NONE;
  for (const { until, attack, bits, returnsTo } of creature.modifiers) {
    if (until !== "this turn") continue;
    lasting.attack = Math.max(0, lasting.attack - attack);
    lasting.bits &= ~bits | creature.ownBits;
    lasting.seat = returnsTo ?? lasting.seat;
  }
  return lasting;
}

/** Keeps a sum for each seat, so that a fight can be scored by counting its two creatures out and in again. */
export class Scorer {
  seat = 0;
  /** By ability. `attached` is for one that stays an opponent's. */
  dormant: readonly Dormant[];
  attached: readonly Dormant[];
  /** By card: the worth of still having it in hand. */
  keep: Float64Array;
  /** Scales `keep`. It is fixed for a decision, so that playing one card does not make the others dearer. */
  patience = 1;
  /** By seat: all that they have but their health, the attack of their next turn, and the damage that their guards soak up. */
  readonly assets = new Float64Array(SEATS);
  readonly force = new Float64Array(SEATS);
  readonly wall = new Float64Array(SEATS);
  /** Of each creature as it was last counted, by seat and place. */
  readonly worths = new Float64Array(SEATS * PLACES);
  private readonly perAttack: number;
  private readonly perHealth: number;
  /** What one opponent counts for. Among several, a blow at one helps the others too. */
  private rivalry = 1;

  constructor(
    set: CompiledSet,
    readonly scale: Scale,
    readonly weights: Weights,
  ) {
    this.dormant = this.attached = set.powers.map(() => dormant());
    this.keep = new Float64Array(set.kinds.length);
    this.keep[set.unknown.card] = weights.drawn;
    this.perAttack = 1 / scale.attack;
    this.perHealth = 1 / scale.health;
  }

  /** Fixes the point of view, for all that is scored until the next call. */
  sit({ players }: DuelState, seat: number): void {
    let opponents = -1;
    for (let i = 0; i < players.length; i++) if (!players[i].fallen) opponents++;
    this.seat = seat;
    this.rivalry = 1 / Math.sqrt(Math.max(1, opponents));
    this.patience = 1 / (1 + this.weights.crowding * (players[seat].hand.length - 1));
  }

  private dormantOf({ power, seat }: Held, owner: number): Dormant {
    return (seat === NOBODY || seat === owner ? this.dormant : this.attached)[power.index];
  }

  /** In points of the scale, as are the arguments. */
  private keywordWorth(bits: number, attack: number, health: number): number {
    const { weights } = this;
    let worth = 0;
    if ((bits & GUARD) !== 0) worth += weights.guard * (0.5 + health);
    if ((bits & (WARD | IMMUNE)) !== 0) worth += weights.ward * (0.3 + attack);
    if ((bits & (LETHAL | DEATHTOUCH)) !== 0 && attack > 0) worth += (weights.deadly * (1 + health)) / (1 + attack);
    if ((bits & (DRAIN | LIFESTEAL)) !== 0) worth += weights.healing * attack;
    if ((bits & (BREAKTHROUGH | TRAMPLE)) !== 0) worth += weights.breakthrough * attack;
    if ((bits & (WINDFURY | FIRST_STRIKE)) !== 0) worth += weights.windfury * attack;
    if ((bits & (STEALTH | FLYING)) !== 0) worth += weights.evasion * (0.5 + attack);
    if ((bits & (ELUSIVE | HEXPROOF | REACH)) !== 0) worth += 0.5 * weights.evasion * (attack + health);
    return worth;
  }

  /** Adds a creature to its side's sums, and gives its worth. A dead one leaves its last words. */
  count(creature: Piece): number {
    const { held, seat } = creature;
    if (creature.health <= 0) {
      for (let i = 0; i < held.length; i++) this.assets[seat] += this.dormantOf(held[i], seat).onDeath;
      return 0;
    }
    if (creature.modifiers !== NONE) return this.count(lastingPartOf(creature));
    const { weights } = this;
    const { attack, bits } = creature;
    const power = attack * this.perAttack * ((bits & CANT_ATTACK) === 0 ? 1 : 0.3);
    const health = creature.health * this.perHealth;
    let worth =
      weights.presence + weights.attack * power + weights.health * health + weights.balance * Math.sqrt(power * health);
    if ((bits & ~CHARGE) !== 0) worth += this.keywordWorth(bits, power, health);
    if (this.staysFrozen(creature)) worth -= weights.frozen * power;
    for (let i = 0; i < held.length; i++) {
      const { lasting, onDeath, dooms } = this.dormantOf(held[i], seat);
      if (dooms) worth *= DOOMED;
      worth += lasting * Math.min(1.25, 0.5 + 0.5 * health) + weights.onDeath * onDeath;
    }
    this.assets[seat] += worth;
    this.countFighter(creature, 1);
    return worth;
  }

  /** Takes out a living creature that was counted, whose worth is at `index`. */
  countOut(creature: Piece, index: number): void {
    const lasting = creature.modifiers === NONE ? creature : lastingPartOf(creature);
    this.assets[lasting.seat] -= this.worths[index];
    this.countFighter(lasting, -1);
  }

  private staysFrozen({ frozenTurns, seat }: Piece): boolean {
    return frozenTurns > (seat === this.seat ? 1 : 0);
  }

  private countFighter(creature: Piece, sign: number): void {
    const { seat, attack, bits } = creature;
    if ((bits & CANT_ATTACK) === 0 && !this.staysFrozen(creature)) {
      this.force[seat] += sign * ((bits & WINDFURY) === 0 ? attack : 2 * attack);
    }
    if ((bits & (GUARD | STEALTH)) !== GUARD) return;
    const blows = (bits & WARD) === 0 ? this.weights.overkill : 1 + this.weights.overkill;
    this.wall[seat] += sign * (creature.health + blows * this.scale.attack);
  }

  private heldWorth(held: readonly Held[], seat: number): number {
    let worth = 0;
    for (let i = 0; i < held.length; i++) {
      const { lasting, onDeath } = this.dormantOf(held[i], seat);
      worth += lasting + onDeath;
    }
    return worth;
  }

  /** A later blow is less sure than the next. */
  weaponWorth({ attack, health }: Piece): number {
    return (this.weights.weapon * attack * this.perAttack * health) / (0.9 + 0.1 * health);
  }

  /** The mana that coming turns gain or lack, up to the most that a turn can have. */
  private manaWorth({ rules, round }: DuelState, { crystals, overload }: Player): number {
    const { startMana, maxMana } = rules.settings;
    let gained = 0;
    for (let due = startMana + round; crystals !== 0 && due < startMana + round + CRYSTAL_TURNS; due++) {
      gained += Math.min(maxMana, due + crystals) - Math.min(maxMana, due);
    }
    return (this.weights.crystal * gained - this.weights.mana * overload) / this.scale.cost;
  }

  private countPlayer(state: DuelState, player: Player): void {
    const { seat, board, hand, weapon, secrets, modifiers } = player;
    let worth = 0;
    for (let slot = 0; slot < hand.length; slot++) worth += this.keep[hand[slot]];
    worth *= seat === this.seat ? this.patience : 1 / (1 + 3 * this.weights.crowding);
    if (weapon !== null) {
      worth += this.weaponWorth(weapon) + this.heldWorth(weapon.held, seat);
      if (player.frozenTurns === 0) this.force[seat] += weapon.attack;
    }
    for (let i = 0; i < secrets.length; i++) worth += this.heldWorth(secrets[i].held, seat);
    for (let i = 0; i < modifiers.length; i++) {
      const { ability, until } = modifiers[i];
      if (ability !== null && until !== "this turn") worth += this.dormant[ability].lasting;
    }
    if ((player.crystals | player.overload) !== 0) worth += this.manaWorth(state, player);
    this.assets[seat] += worth;
    for (let place = 0; place < board.length; place++) this.worths[seat * PLACES + place] = this.count(board[place]);
  }

  /** Works the sums out afresh. */
  tally(state: DuelState): void {
    const { players } = state;
    for (let seat = 0; seat < players.length; seat++) this.assets[seat] = this.force[seat] = this.wall[seat] = 0;
    for (let seat = 0; seat < players.length; seat++) this.countPlayer(state, players[seat]);
  }

  /** Rises to `near` as a player's `margin` of health over the coming attacks runs out, and then jumps by `past`. */
  private peril(margin: number, near: number, past: number): number {
    const blows = margin * this.perAttack;
    return blows > 0 ? near / (1 + blows) : near + past * (1 - 0.2 * blows);
  }

  /** What is left of a creature's worth after a blow, roughly, as a loss. */
  private loss(victim: Piece, worth: number, { attack, bits }: Piece): number {
    if (attack === 0) return 0;
    if ((victim.bits & WARD) !== 0) return 0.25 * worth;
    return attack >= victim.health || (bits & (LETHAL | DEATHTOUCH)) !== 0
      ? worth
      : (0.45 * worth * attack) / victim.health;
  }

  /** Each enemy creature in turn takes the trade that gains it most, among the creatures that the others have left. */
  private bestTrades(enemy: Player, me: Player): number {
    const { worths } = this;
    const { board } = me;
    let open = 0;
    let guards = 0;
    for (let place = 0; place < board.length; place++) {
      if (board[place].health <= 0 || (board[place].bits & (STEALTH | IMMUNE)) !== 0) continue;
      open |= 1 << place;
      if ((board[place].bits & GUARD) !== 0) guards |= 1 << place;
    }
    let gained = 0;
    for (let at = 0; at < enemy.board.length && open !== 0; at++) {
      const attacker = enemy.board[at];
      if (attacker.health <= 0 || attacker.frozenTurns > 0 || (attacker.bits & CANT_ATTACK) !== 0) continue;
      const itsWorth = worths[enemy.seat * PLACES + at];
      let most = 0;
      let taken = 0;
      for (let left = guards & open || open; left !== 0; left &= left - 1) {
        const place = 31 - Math.clz32(left & -left);
        const worth = worths[me.seat * PLACES + place];
        const lost = this.loss(board[place], worth, attacker);
        const gain = lost - this.loss(attacker, itsWorth, board[place]);
        if (gain <= most) continue;
        most = gain;
        taken = lost === worth ? 1 << place : 0;
      }
      gained += most;
      open &= ~taken;
    }
    return gained;
  }

  /** From the sums as they stand. The enemy's trades take longest, so a first glance may leave them out. */
  total({ players }: DuelState, withTrades = true): number {
    const { seat, weights, assets, force, wall, rivalry } = this;
    const me = players[seat];
    if (me.health <= 0) return -WIN;
    let theirs = 0;
    let incoming = 0;
    let standing = 0;
    for (let other = 0; other < players.length; other++) {
      if (other === seat) continue;
      const { health, armour } = players[other];
      if (health <= 0) {
        theirs -= FELLED;
        continue;
      }
      const life = (health + armour) * this.perAttack;
      const margin = health + armour - Math.max(0, force[seat] - wall[other]);
      theirs += weights.enemy * assets[other] + weights.enemyLife * life + weights.enemyLifeRoot * Math.sqrt(life);
      theirs -= this.peril(margin, weights.threat, weights.threatPast);
      incoming += force[other];
      if (withTrades && me.board.length > 0) theirs += weights.reply * this.bestTrades(players[other], me);
      standing++;
    }
    if (standing === 0) return WIN;
    const life = (me.health + me.armour) * this.perAttack;
    const margin = me.health + me.armour - Math.max(0, rivalry * incoming - wall[seat]);
    const mine = assets[seat] + weights.ownLife * life + weights.ownLifeRoot * Math.sqrt(life);
    return mine - this.peril(margin, weights.danger, weights.dangerPast) - rivalry * theirs;
  }

  /** The total if the seat had one more creature. */
  totalWith(state: DuelState, creature: Piece): number {
    const { assets, force, wall, seat } = this;
    const had = assets[seat];
    const hadForce = force[seat];
    const hadWall = wall[seat];
    const { board } = state.players[seat];
    this.worths[seat * PLACES + board.length] = this.count(creature);
    board.push(creature);
    const total = this.total(state);
    board.pop();
    assets[seat] = had;
    force[seat] = hadForce;
    wall[seat] = hadWall;
    return total;
  }

  /** Ties go to the next player in turn. In order of seats, every bot would pick on seat 0. */
  prefers(score: number, target: Target, best: number, bestTarget: Target): boolean {
    if (score > best + ROUNDING) return true;
    return score >= best - ROUNDING && seatOf(target) > this.seat && seatOf(bestTarget) < this.seat;
  }

  score(state: DuelState): number {
    this.tally(state);
    return this.total(state);
  }
}
