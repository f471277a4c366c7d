// All that happens by itself between two actions.
import { draw } from "./changes.ts";
import type { DuelEnding } from "./events.ts";
import type { Creature, Player } from "./player.ts";
import { trigger } from "./run-effects.ts";
import { type DuelState, NO_ATTACKER } from "./state.ts";
import type { Phase } from "./view.ts";

/** Sends everyone without health to the graveyard together, and ends the match if one player or none is left. */
function fellPlayers(state: DuelState): void {
  const { players } = state;
  state.anyDown = false;
  let felled: number[] | null = null;
  let ending: DuelEnding = "damage";
  for (let seat = 0; seat < players.length; seat++) {
    const player = players[seat];
    if (player.health > 0 || player.fallen) continue;
    player.fall();
    ending = player.hurtBy;
    felled ??= [];
    felled.push(seat);
    if (state.events.watched) state.tell({ type: "fell", seat, ending });
  }
  if (felled === null) return;
  const standing: number[] = [];
  for (let seat = 0; seat < players.length; seat++) if (!players[seat].fallen) standing.push(seat);
  if (standing.length > 1) return;
  const winners = standing.length === 1 ? standing : felled;
  state.outcome = { winners, length: state.turnNumber, ending, measures: [state.cutOffTurns] };
  state.attacker = NO_ATTACKER;
  if (state.events.watched) state.tell({ type: "ended", winners: [...winners], ending });
}

/** Plays out the falls and death effects that a card, a fight or a draw has left. */
function settle(state: DuelState): void {
  fellPlayers(state);
  while (state.dying.length > 0) {
    const creature = state.dying.shift() as Creature;
    if (state.outcome !== null || state.players[creature.seat].fallen) continue;
    trigger(state, creature, "death");
    fellPlayers(state);
  }
}

function enterPhase(state: DuelState, phase: Phase): void {
  state.phase = phase;
  if (state.events.watched) state.tell({ type: "phase", seat: state.turn, phase });
}

function runTurnEffects(state: DuelState, player: Player): void {
  if (!player.board.some((creature) => creature.kind.onTurn.effects.length > 0)) return;
  for (const creature of player.board.slice()) {
    if (creature.health <= 0 || creature.kind.onTurn.effects.length === 0) continue;
    trigger(state, creature, "turn");
    settle(state);
    if (state.outcome !== null || player.fallen) return;
  }
}

/** Mana and draw, up to the start of the attack phase. It stops short if the player falls or the match ends. */
export function beginTurn(state: DuelState): void {
  const player = state.players[state.turn];
  const { startMana, laterSeatMana, maxMana } = state.rules.settings;
  state.turnNumber++;
  state.effectsThisTurn = 0;
  enterPhase(state, "mana");
  player.turnMana = Math.min(maxMana, startMana + (player.seat > 0 ? laterSeatMana : 0) + state.round - 1);
  player.mana = player.turnMana;
  if (state.events.watched) state.tell({ type: "mana", seat: player.seat, mana: player.mana });
  if (state.set.hasTurnEffects) runTurnEffects(state, player);
  if (state.outcome !== null || player.fallen) return;
  enterPhase(state, "draw");
  draw(state, player);
  if (player.health <= 0) {
    settle(state);
    return;
  }
  enterPhase(state, "attack");
  for (let i = 0; i < player.board.length; i++) {
    player.board[i].ready = true;
    player.board[i].fresh = false;
  }
}

export function passTurn(state: DuelState): void {
  const { players } = state;
  const { board } = players[state.turn];
  for (let i = 0; i < board.length; i++) board[i].fresh = false;
  do {
    if (++state.turn === players.length) {
      state.turn = 0;
      state.round++;
    }
  } while (players[state.turn].fallen);
  beginTurn(state);
}

/** Goes on to the next point at which a player must choose. */
export function proceed(state: DuelState): void {
  if (state.anyDown || state.dying.length > 0) settle(state);
  while (state.outcome === null && state.players[state.turn].fallen) passTurn(state);
  if (state.outcome !== null) return;
  const { board } = state.players[state.turn];
  for (let place = 0; place < board.length; place++) {
    const creature = board[place];
    if (!creature.ready) continue;
    if (creature.attack > 0) {
      state.attacker = place;
      return;
    }
    creature.ready = false;
  }
  state.attacker = NO_ATTACKER;
  if (state.phase !== "play") enterPhase(state, "play");
}
