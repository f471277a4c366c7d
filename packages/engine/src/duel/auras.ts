// What holds only for a while: auras, modifiers, costs and spell damage. A set with none of them never comes here.
import { AURA, COSTS, Frame, frameOf, holdersOf, SPELL_DAMAGE } from "./abilities/power.ts";
import { checkHealth, clampStat, MAX_STAT, setModifiers, tellChange, updateReadiness } from "./changes.ts";
import { added, NONE, Piece, type Thing } from "./piece.ts";
import type { Player } from "./player.ts";
import { MAX_MANA } from "./settings.ts";
import type { DuelState } from "./state.ts";
import type { Modifier } from "./view.ts";
import { buryDead, takeControl } from "./zones.ts";

/** What one aura gives. */
interface Gift {
  readonly to: readonly Thing[];
  readonly attack: number;
  readonly health: number;
  readonly bits: number;
}

/** What the auras give as things stand. */
function auraGifts(state: DuelState): readonly Gift[] {
  let gifts: readonly Gift[] = NONE;
  for (const holder of holdersOf(state, AURA)) {
    for (const { power, seat } of holder.held) {
      if ((power.mask & AURA) === 0) continue;
      const frame = frameOf(state, holder, seat);
      const to = power.reaches(frame);
      if (to.length > 0)
        gifts = added(gifts, { to, attack: power.attack(frame), health: power.health(frame), bits: power.bits });
    }
  }
  return gifts;
}

/** Health that comes adds to what is left, and health that goes only caps it. But a penalty is felt as a wound is. */
function setExtraHealth(state: DuelState, piece: Piece, extra: number): void {
  const before = piece.maxHealth - piece.ownHealth;
  piece.maxHealth = piece.ownHealth + extra;
  if (extra > before) piece.health += extra - before;
  else
    piece.health =
      Math.min(piece.health, piece.ownHealth + Math.max(0, extra)) + Math.min(0, extra - Math.min(0, before));
  checkHealth(state, piece);
}

/** `attack` and `bits` are its own. */
function workOut(state: DuelState, thing: Thing, gifts: readonly Gift[], ownAttack: number, ownBits: number): void {
  let attack = ownAttack;
  let health = 0;
  let bits = ownBits;
  for (let i = 0; i < thing.modifiers.length; i++) {
    const modifier = thing.modifiers[i];
    attack += modifier.attack;
    health += modifier.health;
    bits |= modifier.bits;
  }
  for (let i = 0; i < gifts.length; i++) {
    if (!gifts[i].to.includes(thing)) continue;
    attack += gifts[i].attack;
    health += gifts[i].health;
    bits |= gifts[i].bits;
  }
  attack = clampStat(attack);
  health = Math.max(-MAX_STAT, Math.min(MAX_STAT, health));
  const isHealthSame = thing.kind === null || health === thing.maxHealth - thing.ownHealth;
  if (attack === thing.attack && bits === thing.bits && isHealthSame) return;
  const before = thing.bits;
  thing.attack = attack;
  thing.bits = bits;
  if (thing.kind !== null && !isHealthSame) setExtraHealth(state, thing, health);
  if (bits !== before) updateReadiness(state, thing, bits & ~before, before & ~bits);
  tellChange(state, thing);
}

/** Nothing is added to its own numbers, or was when they were last worked out. */
function isUnmodified(piece: Piece): boolean {
  return (
    piece.modifiers === NONE &&
    piece.attack === piece.ownAttack &&
    piece.maxHealth === piece.ownHealth &&
    piece.bits === piece.ownBits
  );
}

function refresh(state: DuelState): void {
  const { players } = state;
  const gifts = (state.heard & AURA) === 0 ? NONE : auraGifts(state);
  for (let seat = 0; seat < players.length; seat++) {
    const player = players[seat];
    const { board, weapon } = player;
    for (let i = 0; i < board.length; i++) {
      const creature = board[i];
      if (gifts !== NONE || !isUnmodified(creature))
        workOut(state, creature, gifts, creature.ownAttack, creature.ownBits);
    }
    if (weapon === null && gifts === NONE && player.modifiers === NONE && (player.attack | player.bits) === 0) continue;
    if (weapon !== null) workOut(state, weapon, gifts, weapon.ownAttack, weapon.ownBits);
    // A weapon is put away between its owner's turns.
    const isArmed = weapon !== null && player.seat === state.turn;
    workOut(state, player, gifts, isArmed ? weapon.attack : 0, isArmed ? weapon.bits : 0);
  }
}

/** Buries the dead and works out everyone's numbers, until neither has more to do. It follows every change. */
export function tidy(state: DuelState): void {
  do {
    if (state.seatsWithDead !== 0) buryDead(state);
    if (state.set.hasModifiers) refresh(state);
  } while (state.seatsWithDead !== 0);
}

/** Ends the modifiers that `ends` picks, and sends borrowed creatures home. */
export function expire(state: DuelState, ends: (modifier: Modifier) => boolean): void {
  const end = (thing: Thing | null): void => {
    if (thing === null || thing.modifiers.length === 0 || !thing.modifiers.some(ends)) return;
    const home = thing.modifiers.find((modifier) => modifier.returnsTo !== null && ends(modifier))?.returnsTo ?? null;
    setModifiers(
      state,
      thing,
      thing.modifiers.filter((modifier) => !ends(modifier)),
    );
    if (home !== null) takeControl(state, thing as Piece, state.players[home], false);
  };
  for (const player of state.players) {
    end(player);
    end(player.weapon);
    for (let place = player.board.length - 1; place >= 0; place--) end(player.board[place]);
  }
}

export function costOf(state: DuelState, player: Player, slot: number): number {
  const kind = state.kinds[player.hand[slot]];
  if (!state.set.changesCosts) return kind.cost;
  let cost = kind.cost + (slot < player.costChanges.length ? player.costChanges[slot] : 0);
  const holders = holdersOf(state, COSTS);
  if (kind.ownCosts.length > 0 || holders.length > 0) {
    cost = changedCost(state, holders, Piece.inPile(kind, player.seat, "hand", slot), cost);
  }
  return Math.max(0, Math.min(MAX_MANA, cost));
}

function changedCost(state: DuelState, holders: readonly Thing[], card: Piece, before: number): number {
  const player = state.players[card.seat];
  let cost = before;
  for (const holder of holders) {
    for (const { power, seat } of holder.held) {
      if ((power.mask & COSTS) !== 0) cost = power.costOf(frameOf(state, holder, seat), player, card, cost);
    }
  }
  for (const power of card.kind.ownCosts) cost = power.costOf(new Frame(state, player.seat, card), player, card, cost);
  return cost;
}

function spendDiscountsOf(holder: Player, state: DuelState, card: Piece): void {
  const frame = new Frame(state, holder.seat, null);
  const isSpent = ({ ability }: Modifier): boolean => {
    const power = ability === null ? null : state.set.powers[ability];
    return (
      power?.ability.kind === "cost" &&
      power.ability.only === "next" &&
      power.hears(frame, card, state.players[card.seat])
    );
  };
  holder.setModifiers(
    holder.modifiers.filter((modifier) => !isSpent(modifier)),
    state.set,
  );
}

/** Uses up each "next card" discount that fits the card. */
export function spendDiscounts(state: DuelState, card: Piece): void {
  for (const holder of state.players) if ((holder.mask & COSTS) !== 0) spendDiscountsOf(holder, state, card);
}

export function spellDamageOf(state: DuelState, seat: number): number {
  let extra = 0;
  for (const holder of holdersOf(state, SPELL_DAMAGE)) {
    if (holder.seat !== seat) continue;
    for (const { power } of holder.held) if (power.ability.kind === "spell damage") extra += power.ability.amount;
  }
  return extra;
}
