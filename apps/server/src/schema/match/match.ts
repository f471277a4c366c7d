import { type Action as EngineAction, snapshot } from "@deckwright/engine";
import { Float, ID, Int, InterfaceType } from "type-graphql";
import { offersOf } from "../../rooms/actions.ts";
import type { SeatView } from "../../rooms/feed.ts";
import type { MatchState } from "../../rooms/match-state.ts";
import type { MatchStatus } from "../../rooms/room.ts";
import type { Rooms } from "../../rooms/rooms.ts";
import type { ClockKind, Closure, Custom } from "../../store/records.ts";
import { Card, cardsOf } from "../card.ts";
import { Always, Json, Maybe } from "../fields.ts";
import { Action, type ActionDetail } from "./action.ts";
import { CLOCKS, CLOSURES, CUSTOMS, STATUSES } from "./enums.ts";
import { Player, playersOf } from "./player.ts";

/** Every field is a getter on the live room, so a query pays only for what it selects. */
@InterfaceType("Match", { description: "A match as one viewer may know it: a seat's player, or a spectator." })
export abstract class Match<V = unknown> {
  protected readonly state: MatchState;

  constructor(
    protected readonly seatView: SeatView,
    private readonly rooms: Rooms,
  ) {
    this.state = seatView.room.state;
  }

  @Always(() => ID, "Public: it lets anyone watch, and claims no seat of a private match.")
  get id(): string {
    return this.state.head.id;
  }

  @Always(() => String, "The game's name.")
  get game(): string {
    return this.state.game.name;
  }

  @Always(() => STATUSES, "Where it stands.")
  get status(): MatchStatus {
    return this.seatView.room.status;
  }

  @Always(() => CLOCKS, "What moves it on.")
  get clock(): ClockKind {
    return this.state.head.clock;
  }

  @Always(() => [CUSTOMS], "What its creator chose. Show this before joining.")
  get custom(): readonly Custom[] {
    return this.state.head.custom;
  }

  @Always(() => Boolean, "Whether `openMatches` shows it while a seat is open.")
  get listed(): boolean {
    return this.state.head.listed;
  }

  @Maybe(() => Int, "The viewer's seat. Null for a spectator.")
  get seat(): number | null {
    return this.seatView.seat;
  }

  @Always(() => Boolean, "Whether the viewer's token is the creator's.")
  get isCreator(): boolean {
    return this.seatView.isCreator;
  }

  @Maybe(() => String, "What `joinMatch` takes. Null without a token, and once the match is finished.")
  get code(): string | null {
    const hasToken = this.seatView.seat !== null || this.seatView.isCreator;
    return hasToken && this.state.end === null ? this.state.head.code : null;
  }

  @Always(() => [Player], "One for each seat.")
  get players(): Player[] {
    return playersOf(this.seatView.room);
  }

  @Always(() => [Card], "The set in use. `view` and an event's `data` name a card by its position here.")
  get cards(): readonly Card[] {
    return cardsOf(this.state.head.rules);
  }

  @Always(() => Json, "Every setting, by key.")
  get settings(): object {
    return this.state.head.rules.settings;
  }

  @Always(() => Json, "The engine's own rules object: `players`, `settings` and `cards`. It never changes.")
  get rules(): object {
    return this.state.head.rules;
  }

  @Always(() => Json, "A snapshot of the engine's own view: all that the viewer may know of the play.")
  get view(): unknown {
    return snapshot(this.live ?? {});
  }

  @Maybe(() => Int, "The seat that must act. Null in a real-time game, and unless the match is running.")
  get turn(): number | null {
    return this.seatView.room.isPlaying ? (this.state.table.match.turn?.() ?? null) : null;
  }

  @Maybe(() => Int, "The seconds that a person has for each decision. Null without a turn timer.")
  get turnSeconds(): number | null {
    return this.state.head.turnSeconds;
  }

  @Maybe(() => Float, "What is left of them, as this was sent. Null while no timer runs.")
  get turnSecondsLeft(): number | null {
    const { pace, services } = this.seatView.room;
    const deadline = pace.deadline ?? null;
    return deadline === null ? null : Math.max(0, Math.round(deadline - services.clock.now())) / 1000;
  }

  @Always(() => [Action], "What the viewer may do now. Empty in Clash, which has `layCard`.")
  get actions(): Action[] {
    const { match } = this.state.table;
    return offersOf(this.seatView).map(({ id, action }) => ({
      id,
      number: action,
      label: match.label(this.seatView.seat as number, action),
      ...this.detailOf(action),
    }));
  }

  @Always(() => Int, "The number of the viewer's latest event: give it to `events` as `after` to follow on from here.")
  get lastEvent(): number {
    return this.state.events.last(this.seatView.seat);
  }

  @Maybe(() => [Int], "Null until finished. Every tied seat in a draw, and empty unless `closure` is PLAYED.")
  get winners(): readonly number[] | null {
    return this.state.end?.winners ?? null;
  }

  @Maybe(() => CLOSURES, "Why it is over. Null until finished.")
  get closure(): Closure | null {
    return this.state.end?.closure ?? null;
  }

  @Maybe(() => String, "What decided it, in the game's own word, such as `crowns` or `resigned`.")
  get ending(): string | null {
    return this.closure === "PLAYED" ? (this.state.table.result()?.ending ?? null) : null;
  }

  @Maybe(() => String, "What `deckwright replay` reads. Null until finished, and after a FAULT.")
  get replay(): string | null {
    return this.state.replay;
  }

  @Always(() => Boolean, "Whether a player has asked for a `rematch`, and waits in it.")
  get rematchOffered(): boolean {
    return this.rooms.isRematchOffered(this.seatView.room);
  }

  /** The engine's view, which is the only source of game state for a subclass: it holds no secret. */
  protected get live(): V {
    return this.state.shown.view(this.seatView.seat) as V;
  }

  protected detailOf(_action: EngineAction): ActionDetail {
    return { kind: "OTHER" };
  }
}
