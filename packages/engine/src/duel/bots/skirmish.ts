// Plans the attacks that are left in a turn. Blows are the engine's own, struck in place and then taken back.
import type { Action } from "../../core/game.ts";
import { mix } from "../../core/hash.ts";
import {
  ActionList,
  attackAction,
  HOLD,
  isCreature,
  NO_PLACE,
  PLAYER_PLACE,
  placeOf,
  seatOf,
  type Target,
} from "../actions.ts";
import { DEATHTOUCH, FLYING, GUARD, LETHAL, STEALTH, WINDFURY } from "../keywords.ts";
import { blocks, listAttacks } from "../legality.ts";
import { exchangeBlows } from "../moves.ts";
import type { Piece, Thing } from "../piece.ts";
import { MAX_BOARD } from "../settings.ts";
import type { DuelState } from "../state.ts";
import { canAttack } from "../turns.ts";
import { PLACES, type Scorer, WIN } from "./score.ts";

const NO_PREY = -1;
const PAST_GUARDS = LETHAL | DEATHTOUCH | FLYING;
/** Beyond the first attack of a plan, no more targets than this are weighed for one attacker. */
const MAX_TARGETS = 10;
/** With free phases, so many attackers are weighed for the blow at a guard. */
const MAX_BREACHERS = 4;
/** How many lines are played to their end in search of a kill. */
const HUNT_LINES = 24;
/** In place of a number of lines: score the position after this attack, and follow it with no others. */
const GLANCE = 0;

const KNOWN_FIGHTS = 32;

function withFighter(key: number, { attack, health, bits, mask, frozenTurns }: Thing): number {
  return mix(
    (Math.imul(key, 31) + attack + (health << 8) + Math.imul(bits + frozenTurns, 65_537) + Math.imul(mask, 8191)) | 0,
  );
}

export class Skirmish {
  /** The first attack of the last plan. With free phases `HOLD` means that none is worth making. */
  first: Action = HOLD;
  /** Attackers' places, in the order of their attacks. One with windfury stands twice. */
  private readonly order = new Int32Array(2 * (MAX_BOARD + 1));
  private size = 0;
  /** A stack: each step of a line lists its targets on top. */
  private readonly targets = new ActionList();
  /** The state that is being planned for. */
  private ring: DuelState;
  private prey = NO_PREY;
  /** The fights that this decision has planned, and what the attacks gained in each. */
  private readonly keys = new Int32Array(KNOWN_FIGHTS);
  private readonly gains = new Float64Array(KNOWN_FIGHTS);
  private known = 0;

  constructor(
    private readonly scorer: Scorer,
    state: DuelState,
  ) {
    this.ring = state;
  }

  /** Lists those who can still attack, and gives the sum of their attacks. */
  private muster(state: DuelState): number {
    const player = state.players[this.scorer.seat];
    const { board } = player;
    let force = 0;
    this.size = 0;
    if (state.outcome !== null || state.turn !== player.seat) return 0;
    for (let place = 0; place <= board.length; place++) {
      const fighter = place < board.length ? board[place] : player;
      if (!canAttack(fighter)) continue;
      const hasTwo =
        (fighter.bits & WINDFURY) !== 0 &&
        fighter.attacks === 0 &&
        (fighter !== player || (player.weapon?.health ?? 2) > 1);
      this.order[this.size++] = place < board.length ? place : PLAYER_PLACE;
      if (hasTwo) this.order[this.size++] = place < board.length ? place : PLAYER_PLACE;
      force += hasTwo ? 2 * fighter.attack : fighter.attack;
    }
    this.ring = state;
    return force;
  }

  /**
   * Leaves the best attack in `first`. About `lines` orders of attacks are played to their end: with 1, each
   * attacker simply takes what is best for the moment.
   */
  plan(state: DuelState, lines: number): void {
    const force = this.muster(state);
    this.first = HOLD;
    if (this.size === 0) return;
    this.scorer.tally(state);
    this.planMustered(force, lines);
  }

  private planMustered(force: number, lines: number): number {
    const state = this.ring;
    const { players } = state;
    for (let seat = 0; seat < players.length; seat++) {
      const { health, armour } = players[seat];
      if (seat === this.scorer.seat || health <= 0 || health + armour > force || !this.fells(state, seat)) continue;
      if (players.length === 2) return WIN;
    }
    return this.searchQuietly(lines);
  }

  /** Starts a decision. */
  forget(): void {
    this.known = 0;
  }

  /** Much like `plan` with one line. Most cards leave the fights as they were, and then the attacks gain what they did. */
  outlook(state: DuelState): number {
    const { scorer, keys, gains } = this;
    const force = this.muster(state);
    const still = scorer.score(state);
    if (this.size === 0) return still;
    const key = this.keyOfFights(force);
    for (let i = 0; i < this.known; i++) if (keys[i] === key) return still + gains[i];
    const score = this.planMustered(force, 1);
    if (this.known < keys.length && Math.abs(still) < WIN && Math.abs(score) < WIN) {
      keys[this.known] = key;
      gains[this.known++] = score - still;
    }
    return score;
  }

  /** Of the attackers, and of all that they could attack. A player's health counts only once it is within their reach. */
  private keyOfFights(force: number): number {
    const { players } = this.ring;
    let key = 0;
    for (let step = 0; step < this.size; step++) key = withFighter(key, this.fighterAt(step));
    for (let seat = 0; seat < players.length; seat++) {
      if (seat === this.scorer.seat) continue;
      const { board, health, armour, bits } = players[seat];
      key = mix((key + Math.min(health + armour, force + 1) + (bits << 12)) | 0);
      for (let place = 0; place < board.length; place++) key = withFighter(key, board[place]);
    }
    return key;
  }

  /** No ability hears of the blows, and nothing is left of them. */
  private searchQuietly(lines: number): number {
    const { ring } = this;
    const { heard } = ring;
    ring.heard = 0;
    const score = this.search(0, lines);
    ring.heard = heard;
    ring.seatsWithDead = 0;
    ring.anyDown = false;
    return score;
  }

  /** Whether the attacks alone fell that opponent. If so, `first` begins it. */
  fells(state: DuelState, prey: number): boolean {
    const { health, armour } = state.players[prey];
    const force = this.muster(state);
    if (force < health + armour || force - this.wallOf(state, prey) < health + armour) return false;
    this.prey = prey;
    const isKill = this.searchQuietly(HUNT_LINES) === WIN;
    this.prey = NO_PREY;
    return isKill;
  }

  /** The least attack that the prey's guards take up, as far as can be told without a search. */
  private wallOf({ players }: DuelState, prey: number): number {
    const { board } = players[prey];
    let wall = 0;
    for (let step = 0; step < this.size; step++) if ((this.fighterAt(step).bits & PAST_GUARDS) !== 0) return 0;
    for (let i = 0; i < board.length; i++) if (blocks(board[i], this.fighterAt(0))) wall += board[i].health;
    return wall;
  }

  private judge(withTrades = true): number {
    const { players } = this.ring;
    if (this.prey === NO_PREY) return this.scorer.total(this.ring, withTrades);
    const { health, armour, board } = players[this.prey];
    if (players[this.scorer.seat].health <= 0) return -WIN;
    if (health <= 0) return WIN;
    let left = health + armour;
    for (let i = 0; i < board.length; i++) if ((board[i].bits & GUARD) !== 0) left += 2 * board[i].health;
    return -left;
  }

  private fighterAt(step: number): Thing {
    const player = this.ring.players[this.scorer.seat];
    return this.order[step] === PLAYER_PLACE ? player : player.board[this.order[step]];
  }

  /** Puts the attacker's targets on the stack, from the next player on, and says whether a guard is in its way. */
  private listTargets(attacker: Thing, most: number): boolean {
    const { targets, ring, prey } = this;
    const from = targets.length;
    listAttacks(ring, attacker, 0, targets);
    const { items } = targets;
    let kept = from;
    let faces = 0;
    let creatures = 0;
    for (let i = from; i < targets.length; i++) {
      const target = items[i];
      const seat = seatOf(target);
      if (ring.players[seat].health <= 0 || (prey !== NO_PREY && (seat !== prey || faces > 0))) continue;
      if (!isCreature(target)) faces++;
      else if (++creatures > most) continue;
      items[kept++] = target;
    }
    targets.length = kept;
    return faces === 0 && creatures > 0;
  }

  private swap(step: number, other: number): void {
    const place = this.order[step];
    this.order[step] = this.order[other];
    this.order[other] = place;
  }

  private search(step: number, lines: number): number {
    if (step === this.size) return this.judge();
    const { targets, ring } = this;
    const base = targets.length;
    const most = step === 0 && lines > 1 ? Infinity : MAX_TARGETS;
    const isAble = this.fighterAt(step).health > 0;
    const isBlocked = isAble && this.listTargets(this.fighterAt(step), most);
    // With free phases it matters who goes first only while a guard stands.
    const end = isBlocked && ring.isFree ? Math.min(this.size, step + MAX_BREACHERS) : step + 1;
    const options = (targets.length - base) * (end - step) + 1;
    // The last attack has nothing to follow it, so each of its targets can be judged in full.
    const isDeep = lines > 1 || step + 1 === this.size;
    const share = isDeep ? Math.max(1, lines / options) : GLANCE;
    let best = -Infinity;
    let bestStep = step;
    let bestTarget = 0;
    for (let other = step; other < end; other++) {
      this.swap(step, other);
      const attacker = this.fighterAt(step);
      if (other > step && attacker.health > 0) this.listTargets(attacker, most);
      for (let i = base; i < targets.length && best < WIN; i++) {
        const target = targets.items[i];
        const score = this.strike(step, attacker, target, share);
        if (this.scorer.prefers(score, target, best, bestTarget)) {
          best = score;
          bestStep = other;
          bestTarget = target;
        }
      }
      targets.length = base;
      this.swap(step, other);
    }
    // No harm comes of a creature's blow at a player.
    const mayHold = best < WIN && (bestTarget === 0 || isBlocked || this.fighterAt(step).kind === null);
    const held = !mayHold ? -Infinity : this.follow(step, share);
    if (held >= best) {
      if (!isDeep) best = this.search(step + 1, 1);
      if (!ring.isFree || step + 1 === this.size) this.first = HOLD;
      return isDeep ? held : best;
    }
    this.swap(step, bestStep);
    if (!isDeep && best < WIN) best = this.strike(step, this.fighterAt(step), bestTarget, 1);
    this.first = attackAction(bestTarget, ring.isFree ? this.order[step] : NO_PLACE);
    this.swap(step, bestStep);
    return best;
  }

  private follow(step: number, lines: number): number {
    return lines === GLANCE ? this.judge(false) : this.search(step + 1, lines);
  }

  /** Makes one attack, scores it or the best that can follow, and takes it back. */
  private strike(step: number, attacker: Thing, target: Target, lines: number): number {
    const { scorer, ring } = this;
    const { assets, force, wall, seat } = scorer;
    const me = ring.players[seat];
    const enemy = ring.players[seatOf(target)];
    const defender = isCreature(target) ? enemy.board[placeOf(target)] : null;
    const { health: myHealth, armour: myArmour, weapon } = me;
    const { health: theirHealth, armour: theirArmour, seat: them } = enemy;
    const myAssets = assets[seat];
    const isArmed = attacker === me && weapon !== null;
    if (isArmed) {
      assets[seat] -= scorer.weaponWorth(weapon);
      weapon.health--;
      assets[seat] += scorer.weaponWorth(weapon);
    }
    let score: number;
    if (defender === null) {
      exchangeBlows(ring, attacker, enemy);
      score = enemy.health <= 0 && this.judge() === WIN ? WIN : this.follow(step, lines);
    } else {
      const myForce = force[seat];
      const myWall = wall[seat];
      const theirAssets = assets[them];
      const theirForce = force[them];
      const theirWall = wall[them];
      const creature = attacker.kind === null ? defender : attacker;
      const { health, bits, ownBits, modifiers } = creature;
      const { health: itsHealth, bits: itsBits, ownBits: itsOwnBits, modifiers: itsModifiers } = defender;
      const mine = seat * PLACES + this.order[step];
      const its = them * PLACES + placeOf(target);
      const myWorth = scorer.worths[mine];
      const itsWorth = scorer.worths[its];
      scorer.countOut(defender, its);
      if (creature !== defender) scorer.countOut(creature, mine);
      exchangeBlows(ring, attacker, defender);
      scorer.worths[its] = scorer.count(defender);
      if (creature !== defender) scorer.worths[mine] = scorer.count(creature);
      // The dead keep their places, where nothing may attack them.
      if (defender.health <= 0) defender.bits = STEALTH;
      score = this.follow(step, lines);
      restore(creature, health, bits, ownBits, modifiers);
      restore(defender, itsHealth, itsBits, itsOwnBits, itsModifiers);
      scorer.worths[mine] = myWorth;
      scorer.worths[its] = itsWorth;
      force[seat] = myForce;
      wall[seat] = myWall;
      assets[them] = theirAssets;
      force[them] = theirForce;
      wall[them] = theirWall;
    }
    if (isArmed) weapon.health++;
    assets[seat] = myAssets;
    me.health = myHealth;
    me.armour = myArmour;
    enemy.health = theirHealth;
    enemy.armour = theirArmour;
    return score;
  }
}

function restore(creature: Piece, health: number, bits: number, ownBits: number, modifiers: Piece["modifiers"]): void {
  creature.health = health;
  creature.bits = bits;
  creature.ownBits = ownBits;
  creature.modifiers = modifiers;
}
