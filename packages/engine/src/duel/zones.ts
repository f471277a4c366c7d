// Cards on the move between deck, hand, table and graveyard.
import { announce, notify, ON_DEATH, ON_DRAW, ON_OWN_DEATH, ON_SUMMON } from "./abilities/power.ts";
import { NO_PLACE } from "./actions.ts";
import { addModifier, destroy, hurtPlayer, tellAffected } from "./changes.ts";
import { CHARGE, RUSH } from "./keywords.ts";
import type { Kind } from "./kind.ts";
import { listOf, NO_ID, Piece } from "./piece.ts";
import type { Player } from "./player.ts";
import type { DuelState } from "./state.ts";

/** Says whether there was room for it. If not, it goes to the graveyard for all to see. */
export function putInHand(state: DuelState, player: Player, card: number): boolean {
  const hasRoom = player.hand.length < state.rules.settings.handLimit;
  (hasRoom ? player.hand : player.graveyard).push(card);
  if (!hasRoom && state.events.watched) state.tell({ type: "burned", seat: player.seat, card });
  return hasRoom;
}

export function lastInHand({ kinds }: DuelState, { seat, hand }: Player): Piece {
  return Piece.inPile(kinds[hand[hand.length - 1]], seat, "hand", hand.length - 1);
}

/** Says whether a card reached the hand. `at` is a place in the deck, for a card that was searched for. */
export function draw(state: DuelState, player: Player, at?: number): boolean {
  const { seat } = player;
  if (player.health <= 0) return false;
  if (player.deck.length === 0) {
    player.fatigue++;
    if (state.events.watched) state.tell({ type: "fatigue", seat, damage: player.fatigue });
    hurtPlayer(state, player, player.fatigue, null, "fatigue");
    return false;
  }
  const card = player.takeFromDeck(at);
  if (!putInHand(state, player, card)) return false;
  state.events.drew(seat, card);
  if (state.events.watched) {
    state.tell({ type: "drew", seat });
    state.tell({ type: "got", seat, card }, seat);
  }
  if ((state.set.mask & ON_DRAW) !== 0) announce(state, ON_DRAW, lastInHand(state, player));
  return true;
}

export function hasRoom(state: DuelState, { board }: Player): boolean {
  return board.length < state.rules.settings.boardLimit;
}

/** A creature that has just come to its side attacks at once only with charge or rush. */
function arrive(state: DuelState, creature: Piece): void {
  creature.fresh = creature.seat === state.turn;
  creature.ready = creature.fresh && (creature.bits & (CHARGE | RUSH)) !== 0;
  creature.attacks = 0;
  state.heard |= creature.mask;
}

export function enterPlay(state: DuelState, player: Player, kind: Kind, place: number = NO_PLACE): Piece {
  const creature = new Piece(kind, player.seat, state.nextCreatureId++);
  arrive(state, creature);
  if (place === NO_PLACE) player.board.push(creature);
  else player.board.splice(place, 0, creature);
  return creature;
}

/** `model` is a creature to copy as it stands. There must be room. */
export function summon(state: DuelState, player: Player, kind: Kind, model: Piece | null): Piece {
  const creature = enterPlay(state, player, kind);
  if (model !== null) resemble(state, creature, model);
  if (state.events.watched) state.tell({ type: "summoned", who: creature.who });
  if ((state.set.mask & ON_SUMMON) !== 0) announce(state, ON_SUMMON, creature);
  return creature;
}

function resemble(state: DuelState, creature: Piece, model: Piece): void {
  creature.takeStateOf(model).setModifiers(model.modifiers.filter(({ returnsTo }) => returnsTo === null));
  arrive(state, creature);
}

/** The old creature does not die, so nothing hears of it, and its card is gone for good. */
export function transform(state: DuelState, old: Piece, kind: Kind, model: Piece | null): Piece {
  const { board } = state.players[old.seat];
  const creature = new Piece(kind, old.seat, state.nextCreatureId++);
  tellAffected(state, old, "transformed");
  board[board.indexOf(old)] = creature;
  old.replacedBy = creature;
  old.inPlay = false;
  arrive(state, creature);
  if (model !== null) resemble(state, creature, model);
  if (state.events.watched) state.tell({ type: "summoned", who: creature.who });
  return creature;
}

export function equip(state: DuelState, player: Player, kind: Kind): Piece {
  if (player.weapon !== null) {
    destroy(state, player.weapon);
    buryDead(state);
  }
  player.weapon = new Piece(kind, player.seat, NO_ID);
  state.heard |= kind.mask;
  tellAffected(state, player.weapon, "equipped");
  return player.weapon;
}

/** Takes a piece off the table, or a card out of its pile. Says whether it was still there. */
export function lift(state: DuelState, piece: Piece): boolean {
  const player = state.players[piece.seat];
  const { pile, card } = piece;
  if (pile !== null) {
    // Its place is stale if a card before it has left since.
    const at = player[pile][piece.place] === card ? piece.place : player[pile].indexOf(card);
    if (at < 0) return false;
    if (pile === "hand") player.takeFromHand(at);
    else player[pile].splice(at, 1);
    piece.pile = null;
    return true;
  }
  if (!piece.isLive) return false;
  piece.inPlay = false;
  piece.place = player.board.indexOf(piece);
  if (piece.place >= 0) player.board.splice(piece.place, 1);
  else if (piece === player.weapon) player.weapon = null;
  else if (player.secrets.includes(piece)) player.secrets = listOf(player.secrets.filter((secret) => secret !== piece));
  else return false;
  return true;
}

/** With no room on its new side it is destroyed. A borrowed creature may attack at once. */
export function takeControl(state: DuelState, creature: Piece, player: Player, isBorrowed: boolean): void {
  const from = creature.seat;
  if (from === player.seat) return;
  if (player.fallen || !hasRoom(state, player)) {
    destroy(state, creature);
    return;
  }
  tellAffected(state, creature, "taken", player.seat);
  lift(state, creature);
  creature.inPlay = true;
  creature.seat = player.seat;
  player.board.push(creature);
  arrive(state, creature);
  creature.setModifiers(creature.modifiers.filter(({ returnsTo }) => returnsTo === null));
  if (!isBorrowed) return;
  addModifier(state, creature, player.seat, { returnsTo: from, until: "this turn" });
  creature.ready = creature.fresh;
  creature.fresh = false;
}

function bury(state: DuelState, piece: Piece, dead: Piece[] | null): void {
  piece.inPlay = false;
  state.players[piece.seat].graveyard.push(piece.card);
  if ((piece.mask & ON_OWN_DEATH) !== 0) {
    notify(state, piece, ON_OWN_DEATH, { subject: piece, object: null, amount: 0, when: "once" });
  }
  if (piece.kind.noun !== "creature") tellAffected(state, piece, "destroyed");
  else if (state.events.watched) state.tell({ type: "died", who: piece.who });
  dead?.push(piece);
}

function burySide(state: DuelState, player: Player, dead: Piece[] | null): void {
  const { board, weapon, secrets } = player;
  let kept = 0;
  for (let i = 0; i < board.length; i++) {
    const creature = board[i];
    creature.place = kept;
    if (creature.isLive) board[kept++] = creature;
    else bury(state, creature, dead);
  }
  while (board.length > kept) board.pop();
  if (weapon !== null && !weapon.isLive) {
    player.weapon = null;
    bury(state, weapon, dead);
  }
  if (secrets.length === 0) return;
  player.secrets = listOf(secrets.filter((secret) => secret.isLive));
  for (const secret of secrets) if (!secret.isLive) bury(state, secret, null);
}

/** The side whose turn it is comes first, and then the left. Those that die together do not see each other go. */
export function buryDead(state: DuelState): void {
  const { players, seatsWithDead } = state;
  const dead: Piece[] | null = (state.set.mask & ON_DEATH) === 0 ? null : [];
  state.seatsWithDead = 0;
  for (let i = 0, seat = state.turn; i < players.length; i++, seat = seat + 1 === players.length ? 0 : seat + 1) {
    if ((seatsWithDead & (1 << seat)) !== 0) burySide(state, players[seat], dead);
  }
  if (dead !== null) for (const piece of dead) announce(state, ON_DEATH, piece);
}
