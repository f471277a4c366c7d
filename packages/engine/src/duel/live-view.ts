import type { Player } from "./player.ts";
import { type DuelState, NO_ATTACKER } from "./state.ts";
import type { CreatureView, DuelView, Phase, PlayerView } from "./view.ts";

// The state stands in # fields, so that no bot can reach a hidden card through its view.

class LivePlayer implements PlayerView {
  readonly #player: Player;
  readonly maxHealth: number;
  readonly board: readonly CreatureView[];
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
    const { health, maxHealth, mana, turnMana, fatigue, handSize, deckSize, board, graveyard, fallen } = this;
    return { health, maxHealth, mana, turnMana, fatigue, handSize, deckSize, board, graveyard, fallen };
  }
}

export class LiveView implements DuelView {
  readonly #state: DuelState;
  readonly players: readonly PlayerView[];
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

  toJSON(): DuelView {
    const { seat, turn, turnNumber, round, phase, attacker, players, hand, deck, winners } = this;
    return { seat, turn, turnNumber, round, phase, attacker, players, hand, deck, winners };
  }
}
