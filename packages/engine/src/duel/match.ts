import type { Refusal } from "../core/act.ts";
import { type RandomActions, randomAction } from "../core/bot.ts";
import type { Deck } from "../core/cards.ts";
import type { Events } from "../core/events.ts";
import type { Action, Match, Result, Setup, Viewer } from "../core/game.ts";
import { type Random, Stream } from "../core/random.ts";
import { ActionList, END_TURN, HOLD, isPlay, modeOf, NO_PLACE, ownPlaceOf, slotOf, targetOf } from "./actions.ts";
import type { DuelCard } from "./card.ts";
import { cardDisplays } from "./display.ts";
import type { DuelEvent } from "./events.ts";
import { checkAction, listActions } from "./legality.ts";
import { LiveView } from "./live-view.ts";
import { applyAction, attackerOf, thingAt } from "./moves.ts";
import type { Thing } from "./piece.ts";
import { Player } from "./player.ts";
import { type DuelPosition, stateAt } from "./position.ts";
import { type DuelSettings, fullHealth } from "./settings.ts";
import { DuelState } from "./state.ts";
import { beginTurn, proceed } from "./turns.ts";
import type { DuelView } from "./view.ts";
import { draw } from "./zones.ts";

/** Shared by all matches: it is read before anything else can run. */
const legal = new ActionList();

/** A creature's place is given only where its name and numbers fit another beside it. */
function nameOf({ players }: DuelState, thing: Thing): string {
  const { seat, kind, attack, health } = thing;
  if (kind === null) return `seat ${seat}`;
  const board: readonly Thing[] = players[seat].board;
  const alike = board.filter(
    (other) => other.kind?.name === kind.name && other.attack === attack && other.health === health,
  );
  return `seat ${seat}'s ${kind.name} (${attack}/${health})${alike.length > 1 ? inPlace(board.indexOf(thing)) : ""}`;
}

const inPlace = (place: number): string => (place === NO_PLACE ? "" : ` in place ${place + 1}`);

export class DuelMatch implements Match<DuelView, DuelEvent>, RandomActions {
  readonly events: Events<DuelEvent>;
  /** The spectator's, then each seat's. */
  private readonly views: (DuelView | undefined)[] = [];

  constructor(private readonly state: DuelState) {
    this.events = state.events;
  }

  /** A match at the first seat's first choice. */
  static start(setup: Setup<DuelSettings, DuelCard>): DuelMatch {
    if (setup.position !== undefined) return new DuelMatch(stateAt(setup, setup.position as DuelPosition));
    const { rules, decks, seed } = setup;
    const { openingHand, laterSeatCards, laterSeatCoins } = rules.settings;
    const players: Player[] = [];
    for (let seat = 0; seat < rules.players; seat++) {
      const maxHealth = fullHealth(rules.settings, seat);
      players.push(new Player(seat, maxHealth, decks[seat].slice(), [], seed.stream(Stream.draw, seat)));
    }
    const state = new DuelState(rules, players, seed.stream(Stream.effects));
    for (let seat = 0; seat < rules.players; seat++) {
      for (let left = openingHand + (seat > 0 ? laterSeatCards : 0); left > 0; left--) draw(state, players[seat]);
    }
    for (let seat = 1; state.set.coin >= 0 && seat < rules.players; seat++) {
      for (let left = laterSeatCoins; left > 0; left--) players[seat].hand.push(state.set.coin);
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
    return legal.items[random.below(legal.length)];
  }

  check(seat: number, action: Action): Refusal | null {
    return checkAction(this.state, seat, action);
  }

  label(seat: number, action: Action): string {
    const { state } = this;
    if (action === END_TURN) return "End the turn";
    const target = action === HOLD ? null : thingAt(state, targetOf(action));
    const place = ownPlaceOf(action);
    if (!isPlay(action)) {
      const { kind } = attackerOf(state, action);
      const name = kind === null ? `Seat ${seat}` : kind.name + inPlace(place);
      return target === null ? `${name} holds` : `${name} attacks ${nameOf(state, target)}`;
    }
    const { card, name, modes } = state.kinds[state.players[seat].hand[slotOf(action)]];
    const mode = modes.length > 1 ? `: ${cardDisplays(state.rules)[card].modes[modeOf(action)]}` : "";
    return `Play ${name}${inPlace(place)}${target === null ? "" : ` on ${nameOf(state, target)}`}${mode}`;
  }

  apply(_seat: number, action: Action): void {
    applyAction(this.state, action);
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

  elapsed(): number {
    return this.state.turnNumber;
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
}
