// What playing a card tends to do, learnt by playing it on the range.
import type { Action } from "../../core/game.ts";
import { AURA, COSTS, SPELL_DAMAGE } from "../abilities/power.ts";
import { type Filter, nodesOf, picks } from "../abilities/tree.ts";
import { ActionList, NO_PLACE, NO_TARGET, ownPlaceOf, seatOf, targetOf } from "../actions.ts";
import { costOf, spellDamageOf } from "../auras.ts";
import { CHARGE, GUARD, RUSH, WINDFURY } from "../keywords.ts";
import type { Kind } from "../kind.ts";
import { listPlaysOf } from "../legality.ts";
import { NO_ID, Piece } from "../piece.ts";
import type { Player } from "../player.ts";
import type { DuelState } from "../state.ts";
import { canAttack } from "../turns.ts";
import type { Dummy, Range } from "./range.ts";
import type { Scorer } from "./score.ts";

export interface Profile {
  /** A creature that changes nothing else on the table as it enters, so that its worth needs no trial. */
  readonly isPlain: boolean;
  /** It can make other cards affordable, or stronger. */
  readonly enables: boolean;
  readonly mindsNeighbours: boolean;
  /** The side on which it only did harm, though it did good on the other. */
  readonly spares: "friends" | "enemies" | null;
  /** The worth of keeping it in hand. */
  readonly keep: number;
  /** What it is taken to gain from a deck, whose cards no trial can see. */
  readonly hope: number;
  readonly reach: Reach;
}

/** The most that a card adds to a kill. It errs on the high side: it only says when a search is worth the time. */
export interface Reach {
  /** Damage to a player that no guard stops. */
  readonly burn: number;
  /** Attack that is ready in this turn: its own, and what it gives to one friend or to each. */
  readonly attack: number;
  readonly attackEach: number;
  /** What it gives grows with the creature that gets it. */
  readonly multiplies: boolean;
  readonly clearsGuards: boolean;
  readonly mana: number;
  readonly cutsCosts: boolean;
  readonly spellDamage: number;
}

const NO_REACH: Reach = {
  burn: 0,
  attack: 0,
  attackEach: 0,
  multiplies: false,
  clearsGuards: false,
  mana: 0,
  cutsCosts: false,
  spellDamage: 0,
};

const FRIENDS: readonly Dummy[] = [
  { size: 1, is: "tribal" },
  { size: 1.4, is: "hurt" },
];
const ENEMIES: readonly Dummy[] = [{ size: 0.3 }, { size: 0.7, is: "tribal" }, { size: 1.6, is: "hurt" }];
const READY: Dummy = { size: 1, is: "ready" };
const NO_ONE: readonly Dummy[] = [];

const lifeOf = ({ health, armour }: Player): number => health + armour;

/** The sum of the attacks that a player can still make in this turn. */
export function readyAttack(player: Player): number {
  let force = canAttack(player) ? player.attack * ((player.bits & WINDFURY) !== 0 && player.attacks === 0 ? 2 : 1) : 0;
  for (let place = 0; place < player.board.length; place++) {
    const creature = player.board[place];
    if (canAttack(creature))
      force += creature.attack * ((creature.bits & WINDFURY) !== 0 && creature.attacks === 0 ? 2 : 1);
  }
  return force;
}

export class Profiler {
  private readonly list = new ActionList();

  constructor(
    private readonly range: Range,
    private readonly scorer: Scorer,
  ) {}

  /** Plays the card in every way from the range as it is set up, and shows each outcome to `see`. */
  private playOut(kind: Kind, see: (after: DuelState, action: Action) => void): void {
    const { state, scratch } = this.range;
    const [me] = state.players;
    me.hand[0] = kind.card;
    me.mana = me.turnMana = costOf(state, me, 0);
    listPlaysOf(state, me, 0, this.list.clear());
    for (const action of this.list.toArray()) if (ownPlaceOf(action) === NO_PLACE) see(scratch.try(0, action), action);
  }

  /** The most that playing it adds to the attack that is ready. It is played after another card, for a combo's sake. */
  private attackGain(kind: Kind, friends: readonly Dummy[], enemies: readonly Dummy[]): number {
    const [me] = this.range.setUp(friends, enemies).players;
    me.played = [me.hand[1]];
    let most = 0;
    this.playOut(kind, ({ players }) => {
      most = Math.max(most, readyAttack(players[0]) - readyAttack(me));
    });
    return most;
  }

  private reachOf(kind: Kind): Reach {
    const state = this.range.setUp([{ size: 1, is: "tribal" }], [{ size: 0.3 }]);
    const [me, enemy] = state.players;
    me.played = [me.hand[1]];
    enemy.health = enemy.maxHealth = 1_000_000;
    enemy.board[0].bits = enemy.board[0].ownBits = GUARD;
    let [burn, mana, spellDamage, clearsGuards, cutsCosts] = [0, 0, 0, false, (kind.mask & COSTS) !== 0];
    this.playOut(kind, (after) => {
      const [mine, theirs] = after.players;
      burn = Math.max(burn, lifeOf(enemy) - lifeOf(theirs));
      mana = Math.max(mana, mine.mana);
      spellDamage = Math.max(spellDamage, spellDamageOf(after, 0));
      clearsGuards ||= !theirs.board.some(({ bits }) => (bits & GUARD) !== 0);
      cutsCosts ||= (mine.mask & COSTS) !== 0 || mine.costChanges.length > 0;
    });
    // With no creature to take any, random damage all reaches the player.
    enemy.board.pop();
    this.playOut(kind, ({ players }) => {
      burn = Math.max(burn, lifeOf(enemy) - lifeOf(players[1]));
    });
    // Damage that is counted from something may be more after other cards.
    if (
      nodesOf(kind.tree).some(
        (node) => "do" in node && node.do === "damage" && nodesOf(node).some((part) => "times" in part),
      )
    )
      burn += Math.round(2 * this.scorer.scale.attack);
    const fresh: Dummy = { size: 1, is: "fresh" };
    const one = this.attackGain(kind, [READY, fresh], ENEMIES);
    const two = this.attackGain(kind, [READY, READY, fresh], ENEMIES);
    const large = this.attackGain(
      kind,
      [
        { ...READY, size: 3 },
        { ...fresh, size: 3 },
      ],
      ENEMIES,
    );
    const attack = Math.max(this.attackGain(kind, NO_ONE, NO_ONE), 2 * one - two);
    return {
      burn,
      attack,
      attackEach: Math.max(0, two - one),
      multiplies: large > one,
      clearsGuards,
      mana,
      cutsCosts,
      spellDamage,
    };
  }

  /** What it is worth on the board, apart from what it does as it enters. */
  private bodyWorth(kind: Kind): number {
    return kind.noun === "creature" ? this.scorer.count(new Piece(kind, 0, NO_ID)) : 0;
  }

  profile(kind: Kind): Profile {
    const { range, scorer } = this;
    const { weights, scale } = scorer;
    const body = this.bodyWorth(kind);
    const keepBody = weights.keepCreature * Math.max(0, body);
    const mindsNeighbours = picks(kind.tree, "neighbours") || picks(kind.tree, "with neighbours");
    const isActive = (kind.mask & (AURA | COSTS | SPELL_DAMAGE)) !== 0 || (kind.bits & (CHARGE | RUSH)) !== 0;
    const isBare = kind.noun === "creature" && kind.modes.length === 0 && kind.overload === 0;
    if (isBare && !isActive) {
      const enables = nodesOf(kind.tree).some((node) => "on" in node && (node.on === "play" || node.on === "summon"));
      return { isPlain: true, enables, mindsNeighbours, spares: null, keep: keepBody, hope: 0, reach: NO_REACH };
    }
    const reach = this.reachOf(kind);
    const state = range.setUp(FRIENDS, ENEMIES);
    state.players[0].hand[0] = kind.card;
    scorer.sit(state, 0);
    const before = scorer.score(state);
    const best = { friends: -Infinity, enemies: -Infinity, others: -Infinity };
    this.playOut(kind, (after, action) => {
      const target = targetOf(action);
      const side = target === NO_TARGET ? "others" : seatOf(target) === 0 ? "friends" : "enemies";
      // Cards and mana are no better for coming later, so they are no reason to wait.
      const [me] = after.players;
      me.crystals = Math.min(0, me.crystals);
      while (me.hand.length >= state.players[0].hand.length) me.hand.pop();
      best[side] = Math.max(best[side], scorer.score(after) - before - body);
    });
    const { friends, enemies, others } = best;
    // A card that finds nothing to do on the range is taken to be worth its cost.
    const par = (kind.cost + 1) / scale.cost;
    const found = Math.max(friends, enemies, others);
    const usual = found === -Infinity ? par : Math.max(0, Math.min(found, 1.5 * par));
    const searchesDeck = nodesOf(kind.tree.abilities.filter((ability) => ability.kind === "play")).some(
      (node) => "pick" in node && "filter" in node && (node.filter as Filter).pile === "deck",
    );
    const keepMana = (weights.mana * reach.mana) / scale.cost;
    return {
      isPlain: isBare && (kind.mask & AURA) === 0 && (kind.bits & (CHARGE | RUSH)) === 0,
      enables: reach.mana > 0 || reach.cutsCosts || reach.spellDamage > 0,
      mindsNeighbours,
      spares: friends < 0 && enemies > 0 ? "friends" : enemies < 0 && friends > 0 ? "enemies" : null,
      keep: keepBody + weights.keepEffect * (kind.noun === "creature" ? 0.5 * usual : usual) + keepMana,
      hope: searchesDeck ? (weights.hope * (kind.noun === "creature" ? 1 : kind.cost + 1)) / scale.cost : 0,
      reach,
    };
  }
}
