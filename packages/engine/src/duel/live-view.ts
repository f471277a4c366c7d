// A view that follows its match. The state stands in # fields, so that no bot can reach a hidden card through it.
import { type Detachable, detached } from "../core/detach.ts";
import { NO_PLACE } from "./actions.ts";
import { costOf } from "./auras.ts";
import { type Keyword, keywordsIn } from "./keywords.ts";
import { NONE, type Piece } from "./piece.ts";
import type { Player } from "./player.ts";
import type { DuelState } from "./state.ts";
import type { DuelView, Modifier, Phase, PlayerView } from "./view.ts";

class LivePlayer implements PlayerView {
  readonly #player: Player;
  readonly #isViewer: boolean;
  readonly maxHealth: number;
  readonly board: readonly Piece[];
  readonly graveyard: readonly number[];

  constructor(player: Player, isViewer: boolean) {
    this.#player = player;
    this.#isViewer = isViewer;
    this.maxHealth = player.maxHealth;
    this.board = player.board;
    this.graveyard = player.graveyard;
  }

  get health(): number {
    return this.#player.health;
  }

  get armour(): number {
    return this.#player.armour;
  }

  get attack(): number {
    return this.#player.attack;
  }

  get bits(): number {
    return this.#player.bits;
  }

  get attacks(): number {
    return this.#player.attacks;
  }

  get frozenTurns(): number {
    return this.#player.frozenTurns;
  }

  get mana(): number {
    return this.#player.mana;
  }

  get turnMana(): number {
    return this.#player.turnMana;
  }

  get crystals(): number {
    return this.#player.crystals;
  }

  get overload(): number {
    return this.#player.overload;
  }

  get fatigue(): number {
    return this.#player.fatigue;
  }

  get ready(): boolean {
    return this.#player.ready;
  }

  get fallen(): boolean {
    return this.#player.fallen;
  }

  get modifiers(): readonly Modifier[] {
    return this.#player.modifiers;
  }

  get weapon(): Piece | null {
    return this.#player.weapon;
  }

  get keywords(): Keyword[] {
    return keywordsIn(this.#player.bits);
  }

  get handSize(): number {
    return this.#player.hand.length;
  }

  get deckSize(): number {
    return this.#player.deck.length;
  }

  get secrets(): readonly (number | null)[] {
    const { secrets } = this.#player;
    return secrets.length === 0 ? NONE : secrets.map(({ card }) => (this.#isViewer ? card : null));
  }

  toJSON(): PlayerView {
    const { health, maxHealth, armour, attack, keywords, bits, ready, attacks, frozenTurns } = this;
    const { mana, turnMana, crystals, overload, fatigue, handSize, deckSize, fallen } = this;
    // biome-ignore format: a list of names
    return {
      health, maxHealth, armour, attack, keywords, bits, ready, attacks, frozenTurns,
      mana, turnMana, crystals, overload, fatigue, handSize, deckSize, fallen,
      modifiers: this.modifiers.map((modifier) => ({ ...modifier })),
      board: this.board.map((creature) => creature.toJSON()),
      weapon: this.weapon?.toJSON() ?? null,
      secrets: this.secrets.slice(),
      graveyard: this.graveyard.slice(),
    };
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
  declare readonly costs?: readonly number[];
  declare readonly costChanges?: readonly number[];
  declare readonly played?: readonly number[];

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
    const { costs, played } = live;
    if (costs !== undefined) Object.assign(this, { costs, costChanges: live.costChanges?.slice() });
    if (played !== undefined) Object.assign(this, { played: played.slice() });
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
    this.players = state.players.map((player) => new LivePlayer(player, player.seat === seat));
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
    return this.#state.attacker === NO_PLACE ? null : this.#state.attacker;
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

  get costs(): readonly number[] | undefined {
    const state = this.#state;
    if (this.seat === null || !state.set.changesCosts) return undefined;
    const player = state.players[this.seat];
    return player.hand.map((_, slot) => costOf(state, player, slot));
  }

  get costChanges(): readonly number[] | undefined {
    if (this.seat === null || !this.#state.set.changesCosts) return undefined;
    return this.#state.players[this.seat].costChanges;
  }

  get played(): readonly number[] | undefined {
    return this.seat === null || !this.#state.set.countsPlays ? undefined : this.#state.players[this.seat].played;
  }

  [detached](): DuelView {
    return new ViewCopy(this);
  }

  toJSON(): DuelView {
    return { ...this[detached]() };
  }
}
