// What a player's action does: playing a card, attacking, holding or ending the turn.
import type { Action } from "../core/game.ts";
import { announce, Frame, ON_ATTACK, ON_ATTACKED, ON_DAMAGES, ON_PLAY, ON_SUMMON } from "./abilities/power.ts";
import {
  END_TURN,
  HOLD,
  isCreature,
  isPlay,
  modeOf,
  NO_PLACE,
  NO_TARGET,
  ownPlaceOf,
  PLAYER_PLACE,
  placeOf,
  seatOf,
  slotOf,
  type Target,
  targetOf,
} from "./actions.ts";
import { costOf, spendDiscounts, tidy } from "./auras.ts";
import { checkHealth, heal, hurtCreature, hurtPlayer, loseKeywords, tellAffected, tellChange } from "./changes.ts";
import { BREAKTHROUGH, DEATHTOUCH, DRAIN, FIRST_STRIKE, LETHAL, RUSH, STEALTH, TRAMPLE, WINDFURY } from "./keywords.ts";
import type { Kind } from "./kind.ts";
import { NO_ID, Piece, type Thing } from "./piece.ts";
import type { Player } from "./player.ts";
import { MAX_MANA } from "./settings.ts";
import type { DuelState } from "./state.ts";
import { passTurn, proceed, settle } from "./turns.ts";
import { enterPlay, equip } from "./zones.ts";

export function thingAt({ players }: DuelState, target: Target): Thing | null {
  if (target === NO_TARGET) return null;
  const player = players[seatOf(target)];
  return isCreature(target) ? player.board[placeOf(target)] : player;
}

/** The one that an attack or a hold is by. */
export function attackerOf(state: DuelState, action: Action): Thing {
  const player = state.players[state.turn];
  const place = ownPlaceOf(action) === NO_PLACE ? state.attacker : ownPlaceOf(action);
  return place === PLAYER_PLACE ? player : player.board[place];
}

function strike(state: DuelState, striker: Thing, victim: Thing): boolean {
  if (victim.kind === null) return hurtPlayer(state, victim, striker.attack, striker);
  const dealt = hurtCreature(state, victim, striker.attack, striker);
  if (dealt && (striker.bits & LETHAL) !== 0) victim.health = Math.min(victim.health, 0);
  checkHealth(state, victim);
  return dealt;
}

/** Says whether the attacker dealt any damage. */
function fight(state: DuelState, attacker: Thing, defender: Piece): boolean {
  const { bits } = attacker;
  const isFirst = (bits & ~defender.bits & FIRST_STRIKE) !== 0;
  const isLast = (defender.bits & ~bits & FIRST_STRIKE) !== 0;
  if (isLast) strike(state, defender, attacker);
  if (attacker.health <= 0) return false;
  const isDeadly = (bits & TRAMPLE) !== 0 && (bits & (DEATHTOUCH | LETHAL)) !== 0;
  const excess = attacker.attack - (isDeadly ? 1 : defender.health);
  const dealt = strike(state, attacker, defender);
  if (!isLast && !(isFirst && defender.health <= 0)) strike(state, defender, attacker);
  if (!dealt || (bits & (BREAKTHROUGH | TRAMPLE)) === 0) return dealt;
  const owner = state.players[defender.seat];
  // The whole attack has counted for lifesteal already, so the excess is dealt by no one and then announced.
  const isHurt = hurtPlayer(state, owner, excess, null);
  if (isHurt && (state.heard & ON_DAMAGES) !== 0) announce(state, ON_DAMAGES, attacker, owner, excess);
  return dealt;
}

/** The damage and healing of one attack. The dead stay where they are. */
export function exchangeBlows(state: DuelState, attacker: Thing, defender: Thing): void {
  const dealt = defender.kind === null ? strike(state, attacker, defender) : fight(state, attacker, defender);
  if (dealt && (attacker.bits & DRAIN) !== 0) heal(state, state.players[attacker.seat], attacker.attack);
}

function announceAttack(state: DuelState, attacker: Thing, defender: Thing, when: "before" | "after"): void {
  if ((state.set.mask & ON_ATTACK) !== 0) announce(state, ON_ATTACK, attacker, defender, 0, when);
  if ((state.set.mask & ON_ATTACKED) !== 0) announce(state, ON_ATTACKED, defender, attacker, 0, when);
}

function attack(state: DuelState, attacker: Thing, defender: Thing): void {
  const owner = state.players[state.turn];
  if (state.events.watched) state.tell({ type: "attacked", who: attacker.who, target: defender.who });
  attacker.ready = state.set.hasWindfury && ++attacker.attacks < 2 && (attacker.bits & WINDFURY) !== 0;
  if (attacker.kind !== null) {
    // One with rush is still kept from players in its second attack.
    if ((attacker.bits & RUSH) === 0 || !state.set.hasWindfury) attacker.fresh = false;
    if ((attacker.bits & STEALTH) !== 0) {
      loseKeywords(attacker, STEALTH);
      tellChange(state, attacker);
    }
  }
  const isHeard = (state.set.mask & (ON_ATTACK | ON_ATTACKED)) !== 0;
  if (isHeard) {
    announceAttack(state, attacker, defender, "before");
    settle(state);
    const isStillOn =
      attacker.isLive && defender.isLive && attacker.seat === owner.seat && defender.seat !== owner.seat;
    if (!isStillOn || state.outcome !== null) return;
  }
  exchangeBlows(state, attacker, defender);
  if (attacker === owner && owner.weapon !== null) {
    owner.weapon.health--;
    checkHealth(state, owner.weapon);
  }
  if (isHeard) announceAttack(state, attacker, defender, "after");
  tidy(state);
}

/** A secret is told as played to its owner alone. */
function tellPlayed(state: DuelState, player: Player, { card, noun }: Kind, chosen: Thing | null): void {
  const isSecret = noun === "secret";
  if (isSecret) tellAffected(state, player, "given a secret");
  state.tell({ type: "played", seat: player.seat, card, target: chosen?.who ?? null }, isSecret ? player.seat : null);
}

function play(state: DuelState, player: Player, action: Action): void {
  const slot = slotOf(action);
  const chosen = thingAt(state, targetOf(action));
  player.mana -= costOf(state, player, slot);
  const kind = state.kinds[player.takeFromHand(slot)];
  state.events.played(player.seat, kind.card);
  const creature = kind.noun === "creature" ? enterPlay(state, player, kind, ownPlaceOf(action)) : null;
  if (state.events.watched) tellPlayed(state, player, kind, chosen);
  if (state.set.isPlain) return;
  const piece = creature ?? (kind.noun === "weapon" ? equip(state, player, kind) : new Piece(kind, player.seat, NO_ID));
  resolve(state, player, piece, chosen, modeOf(action));
}

/** What a card that has just been played does, and what it sets off. */
function resolve(state: DuelState, player: Player, piece: Piece, chosen: Thing | null, mode: number): void {
  const { set } = state;
  const { kind } = piece;
  const { noun } = kind;
  state.heard |= kind.mask;
  if (noun === "spell") player.graveyard.push(kind.card);
  if (set.changesCosts) spendDiscounts(state, piece);
  if (set.hasModifiers) tidy(state);
  if ((set.mask & ON_PLAY) !== 0) {
    announce(state, ON_PLAY, piece, chosen, 0, "before");
    settle(state);
    if (state.outcome !== null || player.fallen) return;
  }
  const isCountered = kind.isSpell && !piece.inPlay;
  if (noun === "secret" && isCountered) player.graveyard.push(kind.card);
  else if (noun === "secret") player.secrets = [...player.secrets, piece];
  if (noun === "creature" && (set.mask & ON_SUMMON) !== 0 && piece.isLive) announce(state, ON_SUMMON, piece);
  if (kind.overload > 0 && !isCountered) player.overload = Math.min(MAX_MANA, player.overload + kind.overload);
  if (kind.modes.length > 0 && !isCountered) {
    const frame = new Frame(state, player.seat, piece);
    frame.chosen = chosen;
    frame.it = [piece];
    kind.modes[mode].script.run(frame);
  }
  if (set.countsPlays) player.played = [...player.played, kind.card];
  if ((set.mask & ON_PLAY) !== 0 && !isCountered) announce(state, ON_PLAY, piece, chosen, 0, "after");
  if (set.hasModifiers) tidy(state);
}

/** Trusts that the action is legal for the player whose turn it is. */
export function applyAction(state: DuelState, action: Action): void {
  if (action === END_TURN) {
    passTurn(state);
  } else if (isPlay(action)) {
    play(state, state.players[state.turn], action);
  } else if (action === HOLD) {
    const attacker = attackerOf(state, action);
    attacker.ready = false;
    if (state.events.watched) state.tell({ type: "held", who: attacker.who });
  } else {
    attack(state, attackerOf(state, action), thingAt(state, targetOf(action)) as Thing);
  }
  proceed(state);
}
