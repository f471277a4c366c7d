// The changes to a creature or player that fights and abilities are made of.
import { announce, ON_DAMAGED, ON_DAMAGES, ON_HEALED } from "./abilities/power.ts";
import type { Affect, DuelEnding } from "./events.ts";
import { CHARGE, DEATHTOUCH, IMMUNE, keywordsIn, LIFESTEAL, RUSH, WARD, WINDFURY } from "./keywords.ts";
import { listOf, NONE, type Piece, type Thing } from "./piece.ts";
import type { Player } from "./player.ts";
import type { DuelState } from "./state.ts";
import type { Modifier } from "./view.ts";

/** Buffs and armour stop here, so that no loop of them can overflow an integer. */
export const MAX_STAT = 1_000_000;
const MAX_MODIFIERS = 64;

export const clampStat = (value: number): number => Math.min(MAX_STAT, Math.max(0, value));

export function tellAffected(state: DuelState, thing: Thing, how: Affect, amount: number | null = null): void {
  if (state.events.watched) state.tell({ type: "affected", who: thing.who, how, amount });
}

export function tellChange(state: DuelState, thing: Thing): void {
  if (!state.events.watched) return;
  const { who, attack, health } = thing;
  state.tell({ type: "changed", who, attack, health, keywords: keywordsIn(thing.bits) });
}

/** Notes a piece that has no health left, for `buryDead` to find. */
export function checkHealth(state: DuelState, piece: Piece): void {
  if (piece.health <= 0) state.seatsWithDead |= 1 << piece.seat;
}

export function destroy(state: DuelState, piece: Piece): void {
  piece.inPlay = false;
  state.seatsWithDead |= 1 << piece.seat;
}

function afterDamage(state: DuelState, victim: Thing, amount: number, dealer: Thing | null): void {
  const mask = state.heard;
  if ((mask & ON_DAMAGED) !== 0) announce(state, ON_DAMAGED, victim, null, amount);
  if (dealer === null) return;
  if ((mask & ON_DAMAGES) !== 0) announce(state, ON_DAMAGES, dealer, victim, amount);
  if ((dealer.bits & LIFESTEAL) !== 0) heal(state, state.players[dealer.seat], amount);
}

/** Says whether any damage was dealt, as does `hurtCreature`. */
export function hurtPlayer(
  state: DuelState,
  player: Player,
  amount: number,
  dealer: Thing | null,
  cause: DuelEnding = "damage",
): boolean {
  if (amount <= 0 || player.health <= 0) return false;
  // Nothing holds off an empty deck for ever, so every match ends.
  const isFinal = cause === "fatigue" && amount > player.maxHealth;
  if ((player.bits & IMMUNE) !== 0 && !isFinal) return false;
  const absorbed = isFinal ? 0 : Math.min(player.armour, amount);
  player.armour -= absorbed;
  player.health -= amount - absorbed;
  player.hurtBy = cause;
  if (player.health <= 0) state.anyDown = true;
  if (state.events.watched) state.tell({ type: "damaged", who: player.who, amount, health: player.health });
  afterDamage(state, player, amount, dealer);
  return true;
}

export function hurtCreature(state: DuelState, creature: Piece, amount: number, dealer: Thing | null): boolean {
  if (amount <= 0 || (creature.bits & IMMUNE) !== 0) return false;
  if ((creature.bits & WARD) !== 0) {
    loseKeywords(creature, WARD);
    if (state.events.watched) state.tell({ type: "warded", who: creature.who });
    return false;
  }
  creature.health -= amount;
  if (state.events.watched) state.tell({ type: "damaged", who: creature.who, amount, health: creature.health });
  if (dealer !== null && (dealer.bits & DEATHTOUCH) !== 0) creature.health = Math.min(creature.health, 0);
  checkHealth(state, creature);
  afterDamage(state, creature, amount, dealer);
  return true;
}

export function hurt(state: DuelState, victim: Thing, amount: number, dealer: Thing | null): boolean {
  return victim.kind === null ? hurtPlayer(state, victim, amount, dealer) : hurtCreature(state, victim, amount, dealer);
}

export function heal(state: DuelState, patient: Thing, most: number): void {
  const amount = Math.min(most, patient.maxHealth - patient.health);
  if (amount <= 0 || patient.health <= 0) return;
  patient.health += amount;
  if (state.events.watched) state.tell({ type: "healed", who: patient.who, amount, health: patient.health });
  if ((state.heard & ON_HEALED) !== 0) announce(state, ON_HEALED, patient, null, amount);
}

/** For good. Auras and modifiers go on top when the numbers are next worked out. */
export function buff(state: DuelState, piece: Piece, attack: number, health: number): void {
  const gained = Math.min(health, MAX_STAT - piece.ownHealth);
  piece.ownAttack = clampStat(piece.ownAttack + attack);
  piece.attack = clampStat(piece.attack + attack);
  piece.ownHealth += gained;
  piece.maxHealth += gained;
  piece.health += gained;
  checkHealth(state, piece);
}

/** A number that is set takes the place of timed bonuses too. Auras go on top. */
function dropBonuses(piece: Piece, bonuses: Partial<Modifier>): void {
  if (piece.modifiers.length === 0) return;
  piece.modifiers = listOf(piece.modifiers.map((modifier) => modifierOf(modifier.giver, { ...modifier, ...bonuses })));
}

export function setAttack(piece: Piece, attack: number): void {
  dropBonuses(piece, { attack: 0 });
  piece.ownAttack = piece.attack = clampStat(attack);
}

export function setHealth(state: DuelState, piece: Piece, health: number): void {
  dropBonuses(piece, { health: 0 });
  piece.ownHealth = piece.maxHealth = piece.health = clampStat(health);
  checkHealth(state, piece);
}

/** Keeps `ready` in step with the keywords that decide it. `thing.bits` must be the new ones. */
export function updateReadiness(state: DuelState, thing: Thing, gained: number, lost: number): void {
  const isFresh = thing.kind !== null && thing.fresh;
  if (isFresh && (gained & (CHARGE | RUSH)) !== 0 && thing.attacks === 0) thing.ready = true;
  if (isFresh && (lost & (CHARGE | RUSH)) !== 0 && (thing.bits & (CHARGE | RUSH)) === 0) thing.ready = false;
  if (thing.attacks === 1 && thing.seat === state.turn) thing.ready = (thing.bits & WINDFURY) !== 0;
}

export function gainKeywords(state: DuelState, piece: Piece, bits: number): void {
  piece.ownBits |= bits;
  piece.bits |= bits;
  updateReadiness(state, piece, bits, 0);
}

function modifierOf(giver: number, fields: Partial<Modifier>): Modifier {
  const {
    attack = 0,
    health = 0,
    bits = 0,
    ability = null,
    isAttached = false,
    returnsTo = null,
    until = null,
  } = fields;
  return { attack, health, bits, ability, giver, isAttached, returnsTo, until };
}

/** An aura gives its own back. */
export function loseKeywords(piece: Piece, bits: number): void {
  piece.ownBits &= ~bits;
  piece.bits &= ~bits;
  if (piece.modifiers.length === 0) return;
  piece.modifiers = listOf(
    piece.modifiers.map((modifier) => modifierOf(modifier.giver, { ...modifier, bits: modifier.bits & ~bits })),
  );
}

export function setModifiers(state: DuelState, thing: Thing, modifiers: readonly Modifier[]): void {
  if (thing.kind === null) thing.setModifiers(modifiers, state.set);
  else thing.setModifiers(modifiers);
  state.heard |= thing.mask;
}

export function addModifier(state: DuelState, thing: Thing, giver: number, fields: Partial<Modifier>): void {
  if (thing.modifiers.length >= MAX_MODIFIERS) return;
  setModifiers(state, thing, [...thing.modifiers, modifierOf(giver, fields)]);
}

export function freeze(state: DuelState, thing: Thing): void {
  // One that has had its attack in this turn misses the next turn's.
  const hasBegun = state.phase === "attack" || state.phase === "play";
  thing.frozenTurns = thing.seat === state.turn && hasBegun && !thing.ready ? 2 : 1;
  tellAffected(state, thing, "frozen");
}

export function silence(state: DuelState, piece: Piece): void {
  const [{ attack, health }, lost] = [piece.kind, piece.bits];
  const change = health - piece.ownHealth;
  piece.silenced = true;
  piece.setModifiers(
    piece.modifiers.length === 0 ? NONE : piece.modifiers.filter(({ returnsTo }) => returnsTo !== null),
  );
  piece.frozenTurns = piece.ownBits = piece.bits = 0;
  setAttack(piece, attack);
  piece.ownHealth = health;
  piece.maxHealth += change;
  piece.health = Math.min(piece.health + Math.max(0, change), piece.maxHealth);
  updateReadiness(state, piece, 0, lost);
  tellAffected(state, piece, "silenced");
}
