import type { Refusal } from "../core/act.ts";
import { type RandomActions, randomAction } from "../core/bot.ts";
import type { Deck } from "../core/cards.ts";
import type { Events } from "../core/events.ts";
import type { Action, Match, Result, Setup, Viewer } from "../core/game.ts";
import { type Random, Stream } from "../core/random.ts";
import {
  END_TURN,
  HOLD,
  isCreature,
  isPlay,
  NO_TARGET,
  placeOf,
  seatOf,
  slotOf,
  TARGETS,
  type Target,
  targetOf,
} from "./actions.ts";
import type { DuelCard } from "./cards.ts";
import { attack, draw, enterPlay } from "./changes.ts";
import type { DuelEvent, Who } from "./events.ts";
import { checkAction, listActions } from "./legality.ts";
import { Player } from "./player.ts";
import { runScript } from "./run-effects.ts";
import { type DuelSettings, MAX_HAND } from "./settings.ts";
import { DuelState } from "./state.ts";
import { NumberList } from "./targets.ts";
import { beginTurn, passTurn, proceed } from "./turns.ts";
import { type DuelView, LiveView } from "./view.ts";

/** Shared by all matches: it is read before anything else can run. */
const legal = new NumberList(MAX_HAND * TARGETS);

export class DuelMatch implements Match<DuelView, DuelEvent>, RandomActions {
  readonly events: Events<DuelEvent>;
  /** The spectator's, then each seat's. */
  private readonly views: (DuelView | undefined)[] = [];

  constructor(private readonly state: DuelState) {
    this.events = state.events;
  }

  /** A match at the first seat's first choice. */
  static start({ rules, decks, seed }: Setup<DuelSettings, DuelCard>): DuelMatch {
    const { health, openingHand, laterSeatHealth, laterSeatCards } = rules.settings;
    const players: Player[] = [];
    for (let seat = 0; seat < rules.players; seat++) {
      const maxHealth = health + (seat > 0 ? laterSeatHealth : 0);
      players.push(new Player(seat, maxHealth, decks[seat].slice(), [], seed.stream(Stream.draw, seat)));
    }
    const state = new DuelState(rules, players, seed.stream(Stream.effects));
    for (let seat = 0; seat < rules.players; seat++) {
      for (let left = openingHand + (seat > 0 ? laterSeatCards : 0); left > 0; left--) draw(state, players[seat]);
    }
    beginTurn(state);
    proceed(state);
    return new DuelMatch(state);
  }

  turn(): number {
    return this.state.turn;
  }

  actions(seat: number): Action[] {
    if (this.state.outcome !== null || seat !== this.state.turn) return [];
    listActions(this.state, legal.clear());
    return legal.toArray();
  }

  [randomAction](random: Random): Action {
    listActions(this.state, legal.clear());
    return legal.at(random.below(legal.length));
  }

  check(seat: number, action: Action): Refusal | null {
    return checkAction(this.state, seat, action);
  }

  label(seat: number, action: Action): string {
    const { players, kinds, attacker } = this.state;
    const { hand, board } = players[seat];
    const target = targetOf(action);
    if (action === END_TURN) return "End the turn";
    if (action === HOLD) return `${board[attacker].kind.name} holds`;
    if (!isPlay(action)) return `${board[attacker].kind.name} attacks ${this.nameOf(target)}`;
    return `Play ${kinds[hand[slotOf(action)]].name}${target === NO_TARGET ? "" : ` on ${this.nameOf(target)}`}`;
  }

  apply(seat: number, action: Action): void {
    const { state } = this;
    if (action === END_TURN) {
      passTurn(state);
    } else if (isPlay(action)) {
      this.play(state.players[seat], slotOf(action), targetOf(action));
    } else {
      const attacker = state.players[seat].board[state.attacker];
      attacker.ready = false;
      if (action !== HOLD) attack(state, attacker, targetOf(action));
      else if (state.events.watched) state.tell({ type: "held", who: attacker.who });
    }
    proceed(state);
  }

  resign(seat: number): void {
    const player = this.state.players[seat];
    if (this.state.outcome !== null || player.fallen) return;
    player.health = 0;
    player.hurtBy = "resigned";
    this.state.anyDown = true;
    proceed(this.state);
  }

  isOut(seat: number): boolean {
    return this.state.players[seat].fallen;
  }

  view(viewer: Viewer): DuelView {
    const seat = viewer !== null && this.state.players[viewer] !== undefined ? viewer : null;
    const index = seat === null ? 0 : seat + 1;
    this.views[index] ??= new LiveView(this.state, seat);
    return this.views[index];
  }

  undrawn(seat: number): Deck {
    return this.state.players[seat].undrawn;
  }

  copy(): DuelMatch {
    return new DuelMatch(this.state.copy());
  }

  hash(): number {
    return this.state.hash();
  }

  result(): Result | null {
    return this.state.outcome;
  }

  private play(player: Player, slot: number, target: Target): void {
    const { state } = this;
    const { seat } = player;
    const card = player.takeFromHand(slot);
    const kind = state.kinds[card];
    player.mana -= kind.cost;
    state.events.played(seat, card);
    const creature = kind.isSpell ? null : enterPlay(state, player, kind);
    if (creature === null) player.graveyard.push(card);
    if (state.events.watched) state.tell({ type: "played", seat, card, target: this.whoIs(target) });
    if (kind.onPlay.effects.length > 0) runScript(state, kind.onPlay, seat, creature, target);
  }

  private whoIs(target: Target): Who | null {
    if (target === NO_TARGET) return null;
    const player = this.state.players[seatOf(target)];
    return (isCreature(target) ? player.board[placeOf(target)] : player).who;
  }

  private nameOf(target: Target): string {
    const seat = seatOf(target);
    if (!isCreature(target)) return `seat ${seat}`;
    const { kind, attack, health } = this.state.players[seat].board[placeOf(target)];
    return `seat ${seat}'s ${kind.name} (${attack}/${health})`;
  }
}
