// What a viewer may know of a match. Cards are positions in the set.

import { type Detachable, detached } from "../core/detach.ts";
import type { Keyword } from "./keywords.ts";
import type { Creature, Player } from "./player.ts";
import { type DuelState, NO_ATTACKER } from "./state.ts";

/** Mana and draw need no choice, so a match rests only in the last two. */
export type Phase = "mana" | "draw" | "attack" | "play";

export interface CreatureView {
  /** Counts creatures as they come into play. */
  readonly id: number;
  readonly card: number;
  readonly seat: number;
  readonly attack: number;
  readonly health: number;
  readonly maxHealth: number;
  readonly keywords: readonly Keyword[];
  /** The same keywords as bits. */
  readonly bits: number;
  /** It has yet to attack or hold. */
  readonly ready: boolean;
  /** It came into play in this turn and has not attacked, so charge would ready it. */
  readonly fresh: boolean;
}

export interface PlayerView {
  readonly health: number;
  readonly maxHealth: number;
  /** What is left of `turnMana`. */
  readonly mana: number;
  /** What their latest turn gave. */
  readonly turnMana: number;
  /** The damage that their empty deck last dealt. */
  readonly fatigue: number;
  readonly handSize: number;
  readonly deckSize: number;
  /** Oldest first. */
  readonly board: readonly CreatureView[];
  readonly graveyard: readonly number[];
  /** The player is in the graveyard. */
  readonly fallen: boolean;
}

export interface DuelView {
  readonly seat: number | null;
  /** The seat whose turn it is. */
  readonly turn: number;
  /** Counts every player's turns, from 1. */
  readonly turnNumber: number;
  /** Counts the times that play has come round, from 1. */
  readonly round: number;
  readonly phase: Phase;
  /** The place on the board of the creature that must now attack or hold. In the play phase it has charged. */
  readonly attacker: number | null;
  readonly players: readonly PlayerView[];
  /** By slot. Null for a spectator, as is `deck`. */
  readonly hand: readonly number[] | null;
  /** What is left of the viewer's deck, in the order of the set, which tells nothing of the draws. */
  readonly deck: readonly number[] | null;
  readonly winners: readonly number[] | null;
}

// The state is kept in # fields, so that no bot can reach a hidden card through its view.

class LivePlayer implements PlayerView {
  readonly #player: Player;
  readonly maxHealth: number;
  readonly board: readonly Creature[];
  readonly graveyard: readonly number[];

  constructor(player: Player) {
    this.#player = player;
    this.maxHealth = player.maxHealth;
    this.board = player.board;
    this.graveyard = player.graveyard;
  }

  get health(): number {
    return this.#player.health;
  }

  get mana(): number {
    return this.#player.mana;
  }

  get turnMana(): number {
    return this.#player.turnMana;
  }

  get fatigue(): number {
    return this.#player.fatigue;
  }

  get handSize(): number {
    return this.#player.hand.length;
  }

  get deckSize(): number {
    return this.#player.deck.length;
  }

  get fallen(): boolean {
    return this.#player.fallen;
  }

  toJSON(): PlayerView {
    const { health, maxHealth, mana, turnMana, fatigue, handSize, deckSize, fallen } = this;
    const board = this.board.map((creature) => creature.toJSON());
    const graveyard = this.graveyard.slice();
    return { health, maxHealth, mana, turnMana, fatigue, handSize, deckSize, board, graveyard, fallen };
  }
}

/** A bot's own view. It reads the deck only if the bot does, as the lab learns less from a deck that was seen. */
class ViewCopy implements DuelView {
  /** One for all copies, as an object with a getter of its own making is several times slower. */
  static readonly #deckField: PropertyDescriptor & ThisType<ViewCopy> = {
    enumerable: true,
    configurable: true,
    get(): DuelView["deck"] {
      if (this.#deck === undefined) this.#deck = this.#live.deck;
      return this.#deck;
    },
    set(deck: DuelView["deck"]): void {
      this.#deck = deck;
    },
  };

  readonly #live: LiveView;
  #deck: DuelView["deck"] | undefined;
  readonly seat: number | null;
  readonly turn: number;
  readonly turnNumber: number;
  readonly round: number;
  readonly phase: Phase;
  readonly attacker: number | null;
  readonly players: readonly PlayerView[];
  readonly hand: readonly number[] | null;
  declare readonly deck: readonly number[] | null;
  readonly winners: readonly number[] | null;

  constructor(live: LiveView) {
    this.#live = live;
    this.seat = live.seat;
    this.turn = live.turn;
    this.turnNumber = live.turnNumber;
    this.round = live.round;
    this.phase = live.phase;
    this.attacker = live.attacker;
    this.players = live.players.map((player) => player.toJSON());
    this.hand = live.hand?.slice() ?? null;
    // On the object and not its class, so that it is spread and cloned.
    Object.defineProperty(this, "deck", ViewCopy.#deckField);
    this.winners = live.winners?.slice() ?? null;
  }
}

export class LiveView implements DuelView, Detachable<DuelView> {
  readonly #state: DuelState;
  readonly players: readonly LivePlayer[];
  readonly hand: readonly number[] | null;

  constructor(
    state: DuelState,
    readonly seat: number | null,
  ) {
    this.#state = state;
    this.players = state.players.map((player) => new LivePlayer(player));
    this.hand = seat === null ? null : state.players[seat].hand;
  }

  get turn(): number {
    return this.#state.turn;
  }

  get turnNumber(): number {
    return this.#state.turnNumber;
  }

  get round(): number {
    return this.#state.round;
  }

  get phase(): Phase {
    return this.#state.phase;
  }

  get attacker(): number | null {
    return this.#state.attacker === NO_ATTACKER ? null : this.#state.attacker;
  }

  get deck(): readonly number[] | null {
    if (this.seat === null) return null;
    // A bot that goes by its own deck may also go by a fallen player's, which lies open in the graveyard.
    for (const player of this.#state.players) player.isDeckSeen = true;
    return this.#state.players[this.seat].deck.toSorted((a, b) => a - b);
  }

  get winners(): readonly number[] | null {
    return this.#state.outcome?.winners ?? null;
  }

  [detached](): DuelView {
    return new ViewCopy(this);
  }

  toJSON(): DuelView {
    return { ...this[detached]() };
  }
}
