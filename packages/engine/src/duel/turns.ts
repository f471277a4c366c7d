// All that happens by itself between two actions.
import {
  announce,
  type Frame,
  holdersOf,
  MAX_EFFECTS_PER_TURN,
  notify,
  ON_OWN_DEATH,
  ON_REVEAL,
  ON_TURN_END,
  ON_TURN_START,
} from "./abilities/power.ts";
import { NO_PLACE, PLAYER_PLACE } from "./actions.ts";
import { expire, tidy } from "./auras.ts";
import { tellAffected } from "./changes.ts";
import type { DuelEnding } from "./events.ts";
import { CANT_ATTACK } from "./keywords.ts";
import { NONE, type Piece, type Thing } from "./piece.ts";
import type { Player } from "./player.ts";
import type { DuelState } from "./state.ts";
import type { Phase } from "./view.ts";
import { draw, lift } from "./zones.ts";

/** Sends everyone without health to the graveyard together, and ends the match if one player or none is left. */
function fellPlayers(state: DuelState): void {
  const { players } = state;
  state.anyDown = false;
  const felled: number[] = [];
  let ending: DuelEnding = "damage";
  for (let seat = 0; seat < players.length; seat++) {
    const player = players[seat];
    if (player.health > 0 || player.fallen) continue;
    player.fall();
    ending = player.hurtBy;
    felled.push(seat);
    if (state.events.watched) state.tell({ type: "fell", seat, ending });
  }
  const standing: number[] = [];
  for (let seat = 0; seat < players.length; seat++) if (!players[seat].fallen) standing.push(seat);
  // Their auras have gone with them.
  tidy(state);
  if (standing.length > 1 || felled.length === 0) return;
  const winners = standing.length === 1 ? standing : felled;
  state.outcome = { winners, length: state.turnNumber, ending, measures: [state.cutOffTurns] };
  state.attacker = NO_PLACE;
  if (state.events.watched) state.tell({ type: "ended", winners: [...winners], ending });
}

/** Says whether it was still there to be revealed, and still has a cause. */
function reveal({ state, subject, power }: Frame, secret: Piece): boolean {
  const isAboutDeath =
    power?.ability.kind === "trigger" && ["death", "damaged", "draw"].includes(power.ability.trigger.on);
  // An earlier secret may have dealt with the card already.
  if ((subject?.isLive === false && !isAboutDeath) || !lift(state, secret)) return false;
  state.players[secret.seat].graveyard.push(secret.card);
  tellAffected(state, secret, "revealed");
  if ((state.set.mask & ON_REVEAL) !== 0) announce(state, ON_REVEAL, secret);
  return true;
}

/** No player is asked in the middle of a move, so a trigger's choice is made at random. */
function fire(frame: Frame): void {
  const { state, source, power } = frame;
  if (power?.script == null || state.effectsThisTurn > MAX_EFFECTS_PER_TURN) return;
  if (power.isSecret) {
    if (source === null || !reveal(frame, source)) return;
  } else if (state.events.watched) {
    const moment =
      power.mask === ON_OWN_DEATH ? "death" : (power.mask & (ON_TURN_START | ON_TURN_END)) !== 0 ? "turn" : "event";
    state.tell({ type: "triggered", who: (source ?? state.players[frame.seat]).who, moment });
  }
  const choices = power.script.choices(frame);
  if (choices.length > 0) frame.chosen = state.random.pick(choices);
  power.script.run(frame);
}

/** Plays out the falls and triggers that a card, a fight or a draw has left. */
export function settle(state: DuelState): void {
  if (state.anyDown) fellPlayers(state);
  while (state.queue.length > 0) {
    const frame = state.queue.shift() as Frame;
    if (state.outcome !== null || state.players[frame.seat].fallen) continue;
    fire(frame);
    if (state.anyDown) fellPlayers(state);
  }
}

function enterPhase(state: DuelState, phase: Phase): void {
  state.phase = phase;
  if (state.events.watched) state.tell({ type: "phase", seat: state.turn, phase });
}

/** Each holder's abilities, and all that they set off, are done before the next holder's. */
function runTurnTriggers(state: DuelState, player: Player, mask: number): void {
  for (const holder of holdersOf(state, mask)) {
    if (state.outcome !== null || player.fallen) return;
    if (!holder.isLive) continue;
    notify(state, holder, mask, { subject: player, object: null, amount: 0, when: "once" });
    // A turn is nobody's "it": that is the card itself.
    for (const frame of state.queue) frame.it = [holder];
    settle(state);
  }
}

/** Ends the modifiers that last until the end of this turn, or until the start of this player's next. */
function endModifiers(state: DuelState, moment: "this turn" | "next turn"): void {
  const { turn, players } = state;
  expire(
    state,
    ({ until, giver }) => until === moment && (moment === "this turn" || giver === turn || players[giver].fallen),
  );
  tidy(state);
  settle(state);
}

function refillMana(state: DuelState, player: Player): void {
  const { startMana, laterSeatMana, maxMana } = state.rules.settings;
  const due = startMana + (player.seat > 0 ? laterSeatMana : 0) + state.round - 1 + player.crystals;
  player.turnMana = Math.max(0, Math.min(maxMana, due));
  player.mana = Math.max(0, player.turnMana - player.overload);
  player.overload = 0;
  if (state.events.watched) state.tell({ type: "mana", seat: player.seat, mana: player.mana });
}

/** Mana and draw, up to the first attack. It stops short if the player falls or the match ends. */
export function beginTurn(state: DuelState): void {
  const { set } = state;
  const player = state.players[state.turn];
  state.turnNumber++;
  state.effectsThisTurn = 0;
  enterPhase(state, "mana");
  refillMana(state, player);
  if (set.hasModifiers) endModifiers(state, "next turn");
  if ((set.mask & ON_TURN_START) !== 0) runTurnTriggers(state, player, ON_TURN_START);
  if (state.outcome !== null || player.fallen) return;
  enterPhase(state, "draw");
  draw(state, player);
  if (set.hasModifiers) tidy(state);
  if (state.anyDown || state.queue.length > 0) settle(state);
  if (state.outcome !== null || player.fallen) return;
  if (!state.isFree) enterPhase(state, "attack");
  player.ready = set.hasModifiers;
  const { board } = player;
  for (let i = 0; i < board.length; i++) {
    board[i].ready = true;
    board[i].fresh = false;
  }
}

function rest(fighter: Thing): void {
  fighter.ready = false;
  fighter.attacks = 0;
  if (fighter.frozenTurns > 0) fighter.frozenTurns--;
}

function endTurn(state: DuelState, player: Player): void {
  const { set } = state;
  const { board } = player;
  if (set.hasFreezing) {
    // Their chance to attack has gone, so one that is frozen from here on misses the next.
    player.ready = false;
    for (let i = 0; i < board.length; i++) board[i].ready = false;
  }
  if ((set.mask & ON_TURN_END) !== 0) runTurnTriggers(state, player, ON_TURN_END);
  if (set.hasModifiers) endModifiers(state, "this turn");
  for (let i = 0; i < board.length; i++) board[i].fresh = false;
  if (!state.isFree && !set.hasFreezing && !set.hasWindfury && !set.hasModifiers && !set.countsPlays) return;
  player.played = NONE;
  rest(player);
  for (let i = 0; i < board.length; i++) rest(board[i]);
}

export function passTurn(state: DuelState): void {
  const { players } = state;
  endTurn(state, players[state.turn]);
  if (state.outcome !== null) return;
  do {
    if (++state.turn === players.length) {
      state.turn = 0;
      state.round++;
    }
  } while (players[state.turn].fallen);
  beginTurn(state);
}

export function canAttack(fighter: Thing): boolean {
  return fighter.ready && fighter.attack > 0 && fighter.frozenTurns === 0 && (fighter.bits & CANT_ATTACK) === 0;
}

/** With fixed phases: the place of the next that must attack or hold. A creature that cannot has lost its chance. */
function nextAttacker(player: Player): number {
  const { board } = player;
  for (let place = 0; place < board.length; place++) {
    const creature = board[place];
    if (!creature.ready) continue;
    if (canAttack(creature)) return place;
    creature.ready = false;
  }
  return player.ready && canAttack(player) ? PLAYER_PLACE : NO_PLACE;
}

/** Goes on to the next point at which a player must choose. */
export function proceed(state: DuelState): void {
  if (state.anyDown || state.queue.length > 0) settle(state);
  while (state.outcome === null && state.players[state.turn].fallen) passTurn(state);
  if (state.outcome !== null) return;
  if (!state.isFree) state.attacker = nextAttacker(state.players[state.turn]);
  if (state.attacker === NO_PLACE && state.phase !== "play") enterPhase(state, "play");
}
