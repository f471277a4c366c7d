// An ability as play uses it, and how things that happen reach it.
import { added, NOBODY, NONE, type Piece, type Thing } from "../piece.ts";
import type { Player } from "../player.ts";
import type { DuelState } from "../state.ts";
import type { Ability, Filter, Happening } from "./tree.ts";

/** Counted by the turn, not by the action, as a loop can also run through creatures that charge, die and return. */
export const MAX_EFFECTS_PER_TURN = 500;
/** Far more than could run before the turn's effects are cut off. */
const MAX_QUEUED = 4 * MAX_EFFECTS_PER_TURN;

/** What an ability listens for or adds to, as bits. A set, a piece and a player each keep the sum of theirs. */
export const ON_PLAY = 1;
export const ON_SUMMON = 2;
export const ON_ATTACK = 4;
export const ON_ATTACKED = 8;
export const ON_DAMAGED = 16;
export const ON_DAMAGES = 32;
export const ON_HEALED = 64;
export const ON_DEATH = 128;
export const ON_DRAW = 256;
export const ON_REVEAL = 512;
export const ON_OWN_DEATH = 1024;
export const ON_TURN_START = 2048;
export const ON_TURN_END = 4096;
export const AURA = 8192;
export const COSTS = 16_384;
export const SPELL_DAMAGE = 32_768;

export const MASKS: Readonly<Record<Happening | "start of turn" | "end of turn", number>> = {
  play: ON_PLAY,
  summon: ON_SUMMON,
  attack: ON_ATTACK,
  attacked: ON_ATTACKED,
  damaged: ON_DAMAGED,
  damages: ON_DAMAGES,
  healed: ON_HEALED,
  death: ON_DEATH,
  draw: ON_DRAW,
  reveal: ON_REVEAL,
  "start of turn": ON_TURN_START,
  "end of turn": ON_TURN_END,
};

/** One use of an ability: whose it is, and what its words refer to. */
export class Frame {
  chosen: Thing | null = null;
  it: readonly Thing[] = NONE;
  /** What the trigger was about. */
  subject: Thing | null = null;
  /** What "other" last left out, with the others that it gave. They become "it", but a second "other" means the same. */
  others: { readonly than: readonly Thing[]; readonly are: readonly Thing[] } | null = null;
  /** The seats from which the ability has taken creatures. "Its owner" still means those. */
  takenFrom: Map<Thing, number> | null = null;
  thatMuch = 0;
  power: Power | null = null;

  /** `source` is null for an ability that a player holds. */
  constructor(
    readonly state: DuelState,
    readonly seat: number,
    readonly source: Piece | null,
  ) {}
}

export type Test = (frame: Frame, thing: Thing) => boolean;
export type Select = (frame: Frame) => readonly Thing[];
export type Count = (frame: Frame) => number;

export interface CompiledScript {
  readonly choice: Filter | null;
  /** All that fit the choice, before stealth and the like. */
  readonly choices: Select;
  /** It does nothing, and so chooses nothing, unless a card has been played before it. */
  readonly needsCombo: boolean;
  run(frame: Frame): void;
}

/** All have this one shape, whichever fields their kind uses. */
export interface Power {
  /** Its position among the set's. */
  readonly index: number;
  readonly ability: Ability;
  readonly mask: number;
  readonly isSecret: boolean;
  readonly isAfter: boolean;
  readonly script: CompiledScript | null;
  /** Whether a trigger is about these. For a turn, `subject` is its player. */
  hears(frame: Frame, subject: Thing, object: Thing | null): boolean;
  /** An aura's bonuses, or an empty list while its condition fails. */
  readonly reaches: Select;
  readonly attack: Count;
  readonly health: Count;
  readonly bits: number;
  /** The cost of the player's card once this ability has had its say. */
  costOf(frame: Frame, player: Player, card: Piece, cost: number): number;
}

/** All that is listened for on the table. */
export function tableMask({ players }: DuelState): number {
  let mask = 0;
  for (let seat = 0; seat < players.length; seat++) {
    const { board, weapon, secrets } = players[seat];
    mask |= players[seat].mask | (weapon === null ? 0 : weapon.mask);
    for (let place = 0; place < board.length; place++) mask |= board[place].mask;
    for (let at = 0; at < secrets.length; at++) mask |= secrets[at].mask;
  }
  return mask;
}

/** The holders of such an ability: the turn's player first, and then round the table. */
export function holdersOf(state: DuelState, mask: number): readonly Thing[] {
  if ((state.heard & mask) === 0) return NONE;
  const { players } = state;
  let holders: readonly Thing[] = NONE;
  for (let i = 0, seat = state.turn; i < players.length; i++, seat = seat + 1 === players.length ? 0 : seat + 1) {
    const player = players[seat];
    const { board, weapon, secrets } = player;
    if ((player.mask & mask) !== 0) holders = added(holders, player);
    for (let place = 0; place < board.length; place++) {
      if ((board[place].mask & mask) !== 0) holders = added(holders, board[place]);
    }
    if (weapon !== null && (weapon.mask & mask) !== 0) holders = added(holders, weapon);
    for (let at = 0; at < secrets.length; at++)
      if ((secrets[at].mask & mask) !== 0) holders = added(holders, secrets[at]);
  }
  return holders;
}

export function frameOf(state: DuelState, holder: Thing, seat: number): Frame {
  return new Frame(state, seat === NOBODY ? holder.seat : seat, holder.kind === null ? null : holder);
}

export interface Occasion {
  readonly subject: Thing;
  readonly object: Thing | null;
  readonly amount: number;
  /** Which triggers hear it, for a play or an attack, which is announced before and after. */
  readonly when: "before" | "after" | "once";
}

/** Queues those of one holder's abilities that the occasion sets off. */
export function notify(
  state: DuelState,
  holder: Thing,
  mask: number,
  { subject, object, amount, when }: Occasion,
): void {
  for (const { power, seat } of holder.held) {
    if ((power.mask & mask) === 0 || state.queue.length >= MAX_QUEUED) continue;
    if (when !== "once" && power.isAfter !== (when === "after")) continue;
    // A secret waits for an opponent's turn, unless a turn is what it waits for.
    if (power.isSecret && holder.seat === state.turn && (mask & (ON_TURN_START | ON_TURN_END)) === 0) continue;
    const frame = frameOf(state, holder, seat);
    if (!power.hears(frame, subject, object)) continue;
    frame.power = power;
    frame.subject = subject;
    frame.thatMuch = amount;
    // Where an ability's own card attacks or deals damage, "it" is the other party.
    const { ability } = power;
    const isOwn = ability.kind === "trigger" && "subject" in ability.trigger && ability.trigger.subject === "self";
    frame.it = [isOwn && object !== null ? object : subject];
    state.queue.push(frame);
  }
}

/** Callers test the set's mask first, so that a set without such a trigger pays nothing. */
export function announce(
  state: DuelState,
  mask: number,
  subject: Thing,
  object: Thing | null = null,
  amount = 0,
  when: Occasion["when"] = "once",
): void {
  const holders = holdersOf(state, mask);
  // A card does not see its own arrival.
  const isArrival = (mask & (ON_PLAY | ON_SUMMON)) !== 0;
  for (let i = 0; i < holders.length; i++) {
    if (!isArrival || holders[i] !== subject) notify(state, holders[i], mask, { subject, object, amount, when });
  }
}
