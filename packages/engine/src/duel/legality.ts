import { illegal, MATCH_OVER, NOT_YOUR_TURN, type Refusal } from "../core/act.ts";
import type { Action } from "../core/game.ts";
import { Frame } from "./abilities/power.ts";
import {
  ACTIONS,
  ActionList,
  attackAction,
  creatureTarget,
  END_TURN,
  HOLD,
  isAttack,
  isCreature,
  isPlay,
  modeOf,
  NO_PLACE,
  NO_TARGET,
  ownPlaceOf,
  PLAYER_PLACE,
  placeOf,
  playAction,
  playerTarget,
  seatOf,
  slotOf,
  type Target,
  targetOf,
} from "./actions.ts";
import { costOf } from "./auras.ts";
import { CHARGE, ELUSIVE, FLYING, GUARD, HEXPROOF, IMMUNE, REACH, STEALTH } from "./keywords.ts";
import { ANY_OPPONENT, type Kind, listOpponents, type Mode } from "./kind.ts";
import { added, NONE, type Piece, type Thing } from "./piece.ts";
import type { Player } from "./player.ts";
import { MAX_SECRETS } from "./settings.ts";
import type { DuelState } from "./state.ts";
import { describeChoice } from "./text/describe-nouns.ts";
import { canAttack } from "./turns.ts";
import { hasRoom } from "./zones.ts";

const NO_SUCH_ACTION = illegal("There is no such action.");
const MUST_ATTACK_OR_HOLD = illegal("A creature must first attack or hold.");
const NO_ONE_TO_ATTACK_WITH = illegal("No creature can attack now. Play a card, or end the turn.");
const CANNOT_ATTACK = illegal("That one cannot attack now.");
const NOT_AN_ENEMY = illegal("Attack an opponent, or a creature of theirs.");
const GUARDED = illegal("A guard is in the way: attack a guard.");
const OUT_OF_REACH = illegal("That one cannot be attacked by this one now.");
const NO_SUCH_CARD = illegal("There is no card in that slot of your hand.");
const BOARD_FULL = illegal("You have no room in play for another creature.");
const SECRETS_FULL = illegal(`You may have ${MAX_SECRETS} secrets in play, and one of each.`);
const NEEDS_NO_TARGET = illegal("That card takes no target.");
const NOTHING_TO_CHOOSE = illegal("That spell has nothing to choose.");

const checked = new ActionList();

export function blocks({ bits }: Piece, attacker: Thing): boolean {
  return (
    (bits & (GUARD | STEALTH | IMMUNE)) === GUARD && ((attacker.bits & FLYING) === 0 || (bits & (FLYING | REACH)) !== 0)
  );
}

function isGuarded({ board }: Player, attacker: Thing): boolean {
  for (let i = 0; i < board.length; i++) if (blocks(board[i], attacker)) return true;
  return false;
}

/** `base` is the action without its target. */
export function listAttacks({ players }: DuelState, attacker: Thing, base: Action, list: ActionList): void {
  const hidden = STEALTH | IMMUNE | ((attacker.bits & (FLYING | REACH)) === 0 ? FLYING : 0);
  const isRushing = attacker.kind !== null && attacker.fresh && (attacker.bits & CHARGE) === 0;
  for (let seat = 0; seat < players.length; seat++) {
    const player = players[seat];
    if (seat === attacker.seat || player.fallen) continue;
    const { board } = player;
    const guarded = isGuarded(player, attacker);
    if (!guarded && !isRushing && (player.bits & IMMUNE) === 0) list.push(base + playerTarget(seat));
    for (let place = 0; place < board.length; place++) {
      if (guarded ? blocks(board[place], attacker) : (board[place].bits & hidden) === 0)
        list.push(base + creatureTarget(seat, place));
    }
  }
}

const fighterAt = (player: Player, place: number): Thing | undefined =>
  place === PLAYER_PLACE ? player : player.board[place];

/** What the mode's player may choose, or null if it asks for no choice. */
function choicesOf(
  state: DuelState,
  player: Player,
  kind: Kind,
  { script, asksOpponent }: Mode,
): readonly Thing[] | null {
  const isAsked = script.choice !== null || (asksOpponent && state.players.length > 2);
  if (!isAsked || (script.needsCombo && player.played.length === 0)) return null;
  const frame = new Frame(state, player.seat, null);
  if (script.choice === null) return listOpponents(frame);
  const hidden = kind.isSpell ? ELUSIVE : 0;
  let choices: readonly Thing[] = NONE;
  for (const thing of script.choices(frame)) {
    const hides = thing.seat === player.seat ? hidden : hidden | STEALTH | IMMUNE | HEXPROOF;
    if ((thing.bits & hides) === 0) choices = added(choices, thing);
  }
  return choices;
}

function targetFor({ players }: DuelState, thing: Thing): Target {
  return thing.kind === null
    ? playerTarget(thing.seat)
    : creatureTarget(thing.seat, players[thing.seat].board.indexOf(thing));
}

function lacksRoom(state: DuelState, player: Player, kind: Kind): Refusal | null {
  if (kind.noun === "creature") return hasRoom(state, player) ? null : BOARD_FULL;
  if (kind.noun !== "secret") return null;
  for (const secret of player.secrets) if (secret.kind === kind) return SECRETS_FULL;
  return player.secrets.length >= MAX_SECRETS ? SECRETS_FULL : null;
}

/** Every way to play one card that the mana covers. For each mode and target, the right end comes first. */
export function listPlaysOf(state: DuelState, player: Player, slot: number, list: ActionList): void {
  const kind = state.kinds[player.hand[slot]];
  if (lacksRoom(state, player, kind) !== null) return;
  const places = state.set.hasNeighbours && kind.noun === "creature" ? player.board.length : 0;
  for (let mode = 0; mode === 0 || mode < kind.modes.length; mode++) {
    const choices = kind.modes.length === 0 ? null : choicesOf(state, player, kind, kind.modes[mode]);
    if (choices?.length === 0 && kind.isSpell) continue;
    const things = choices ?? NONE;
    for (let i = 0; i === 0 || i < things.length; i++) {
      const target = things.length === 0 ? NO_TARGET : targetFor(state, things[i]);
      for (let place = NO_PLACE; place < places; place++) list.push(playAction(slot, target, place, mode));
    }
  }
}

/** It has no branch on a card's cost, which no processor could predict. */
function listSimplePlays({ hand, mana }: Player, costs: Int32Array, list: ActionList): void {
  const { items } = list;
  let { length } = list;
  for (let slot = 0; slot < hand.length; slot++) {
    items[length] = playAction(slot, NO_TARGET);
    // The sign bit: 1 if the mana covers the cost.
    length += (costs[hand[slot]] - mana - 1) >>> 31;
  }
  list.length = length;
}

function listPlays(state: DuelState, player: Player, list: ActionList): void {
  for (let slot = 0; slot < player.hand.length; slot++) {
    if (costOf(state, player, slot) <= player.mana) listPlaysOf(state, player, slot, list);
  }
}

function listFreeAttacks(state: DuelState, player: Player, list: ActionList): void {
  for (let place = 0; place < player.board.length; place++) {
    if (canAttack(player.board[place])) listAttacks(state, player.board[place], attackAction(NO_TARGET, place), list);
  }
  if (canAttack(player)) listAttacks(state, player, attackAction(NO_TARGET, PLAYER_PLACE), list);
}

/** Holding or ending the turn comes first, then plays by slot, and with free phases then attacks. */
export function listActions(state: DuelState, list: ActionList): void {
  const { attacker, set } = state;
  const player = state.players[state.turn];
  if (attacker !== NO_PLACE) {
    list.push(HOLD);
    listAttacks(state, attacker === PLAYER_PLACE ? player : player.board[attacker], attackAction(NO_TARGET), list);
    return;
  }
  list.push(END_TURN);
  if (!set.playsAreSimple) listPlays(state, player, list);
  else if (hasRoom(state, player)) listSimplePlays(player, set.costs, list);
  if (state.isFree) listFreeAttacks(state, player, list);
}

function checkAttack(state: DuelState, action: Action): Refusal | null {
  const { players, isFree, turn } = state;
  const place = ownPlaceOf(action);
  const target = targetOf(action);
  if (modeOf(action) !== 0 || (place === NO_PLACE) === isFree) return NO_SUCH_ACTION;
  const attacker = fighterAt(players[turn], isFree ? place : state.attacker);
  if (attacker === undefined || !canAttack(attacker)) return CANNOT_ATTACK;
  listAttacks(state, attacker, action - target, checked.clear());
  if (checked.has(action)) return null;
  const enemy: Player | undefined = players[seatOf(target)];
  if (enemy === undefined || enemy.seat === turn || enemy.fallen) return NOT_AN_ENEMY;
  if (isCreature(target) && placeOf(target) >= enemy.board.length) return NOT_AN_ENEMY;
  return isGuarded(enemy, attacker) ? GUARDED : OUT_OF_REACH;
}

function checkPlay(state: DuelState, action: Action): Refusal | null {
  const [player, slot] = [state.players[state.turn], slotOf(action)];
  if (slot >= player.hand.length) return NO_SUCH_CARD;
  const [kind, cost] = [state.kinds[player.hand[slot]], costOf(state, player, slot)];
  if (cost > player.mana) return illegal(`That card costs ${cost} mana, and you have ${player.mana}.`);
  listPlaysOf(state, player, slot, checked.clear());
  if (checked.has(action)) return null;
  const mode: Mode | undefined = kind.modes[modeOf(action)];
  const choices = mode === undefined ? null : choicesOf(state, player, kind, mode);
  if (choices?.length === 0 && kind.isSpell) return NOTHING_TO_CHOOSE;
  const refusal = lacksRoom(state, player, kind);
  if (refusal !== null) return refusal;
  if (choices === null || choices.length === 0)
    return targetOf(action) === NO_TARGET ? NO_SUCH_ACTION : NEEDS_NO_TARGET;
  if (choices.some((thing) => targetFor(state, thing) === targetOf(action))) return NO_SUCH_ACTION;
  return illegal(`That card must choose ${describeChoice(mode.script.choice ?? ANY_OPPONENT)}.`);
}

export function checkAction(state: DuelState, seat: number, action: Action): Refusal | null {
  if (state.outcome !== null) return MATCH_OVER;
  if (seat !== state.turn) return NOT_YOUR_TURN;
  if (!Number.isInteger(action) || action < 0 || action >= ACTIONS) return NO_SUCH_ACTION;
  const attacking = state.attacker !== NO_PLACE;
  if (action === HOLD) return attacking ? null : state.isFree ? NO_SUCH_ACTION : NO_ONE_TO_ATTACK_WITH;
  if (isAttack(action)) return attacking || state.isFree ? checkAttack(state, action) : NO_ONE_TO_ATTACK_WITH;
  if (action !== END_TURN && !isPlay(action)) return NO_SUCH_ACTION;
  if (attacking) return MUST_ATTACK_OR_HOLD;
  return action === END_TURN ? null : checkPlay(state, action);
}
