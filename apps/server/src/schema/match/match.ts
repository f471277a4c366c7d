import { type Action as EngineAction, snapshot } from "@deckwright/engine";
import { MAX_TIMEOUTS, timeoutsOf } from "@deckwright/host";
import { Float, ID, Int, InterfaceType, ObjectType } from "type-graphql";
import { offersOf } from "../../rooms/actions.ts";
import type { SeatView } from "../../rooms/feed.ts";
import { type MatchState, profileOf } from "../../rooms/match-state.ts";
import type { MatchStatus, Room } from "../../rooms/room.ts";
import type { Rooms } from "../../rooms/rooms.ts";
import type { ClockKind, Closure, Custom } from "../../store/records.ts";
import { Card, cardsOf } from "../card.ts";
import { Always, enumOf, Json, Maybe } from "../fields.ts";
import { Profile } from "../game.ts";
import { Action, type ActionDetail } from "./action.ts";

const STATUSES = enumOf<MatchStatus>("MatchStatus", "Where a match stands.", {
  WAITING: "A seat is open.",
  RUNNING: "It is being played.",
  PAUSED: "It waits for its creator to start it, for an `awaited` player, or for its countdown.",
  FINISHED: "It is over, and its result is stored.",
});

export const CLOCKS = enumOf<ClockKind>("Clock", "What moves a match on.", {
  REALTIME: "The server's clock.",
  MANUAL: "Only `advance`. It waits for bots, so the same seed and requests repeat exactly.",
});

const CUSTOMS = enumOf<Custom>("Custom", "Something that a match's creator chose.", {
  SEED: "The seed, so the creator can know every hidden card.",
  DECKS: "The decks, so the creator knows what they hold.",
  CARDS: "The set of cards.",
  SETTINGS: "Settings or a preset.",
});

const CLOSURES = enumOf<Closure>("Closure", "Why a match is over.", {
  PLAYED: "It has a result, by the game's rules or by resignation.",
  CANCELLED: "It was called off before the start, or by a creator who has no seat.",
  ABANDONED: "Nobody moved or joined for too long, or its creator's matches outgrew their memory.",
  FAULT: "The game or a bot failed.",
});

@ObjectType("Player", { description: "A seat, and whoever is in it." })
class Player {
  @Always(() => Int, "From 0.")
  readonly seat!: number;

  @Maybe(() => String, "What events call them; no two in a match are alike. Null while the seat is open.")
  readonly name!: string | null;

  @Maybe(() => Profile, "A person's profile. Null for a bot and for an open seat.")
  readonly profile!: Profile | null;

  @Maybe(() => String, "A bot's name. Null for a person and for an open seat.")
  readonly bot!: string | null;

  @Always(() => Boolean, "Whether the seat is still to be taken.")
  readonly open!: boolean;

  @Always(() => Boolean, "Whether the match waits for them to come back, before its start or after a restart.")
  readonly awaited!: boolean;

  @Always(() => Boolean, "Whether they have fallen or resigned, in a game that can go on without them.")
  readonly out!: boolean;

  @Always(() => Int, `The turns in a row that they have let run out. At ${MAX_TIMEOUTS} they forfeit.`)
  readonly timeouts!: number;

  @Always(() => Boolean, "Whether the turn timer resigned for them. The game's `ending` calls that `resigned` too.")
  readonly forfeited!: boolean;
}

function playersOf({ state, attendance }: Room): Player[] {
  return state.players.map((player, seat) => ({
    seat,
    name: player && state.names[seat],
    profile: player?.kind === "person" ? (profileOf(player.profile) ?? null) : null,
    bot: player?.kind === "bot" ? player.name : null,
    open: player === null,
    awaited: state.end === null && attendance.isAway(seat),
    out: state.table.match.isOut?.(seat) ?? false,
    timeouts: player?.kind === "person" && state.head.turnSeconds ? timeoutsOf(state.table.steps, seat) : 0,
    forfeited: state.forfeited.includes(seat),
  }));
}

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

  @Always(() => Boolean, "Whether play has begun. It tells a wait for the start from a pause after a restart.")
  get started(): boolean {
    return this.state.started;
  }

  @Always(() => CLOCKS, "What moves it on.")
  get clock(): ClockKind {
    return this.state.head.clock;
  }

  @Always(() => [CUSTOMS], "What its creator chose. Show this before joining.")
  get custom(): readonly Custom[] {
    return this.state.head.custom;
  }

  @Always(
    () => Boolean,
    "Whether `openMatches` shows it while a seat is open, and `runningMatches` while it is played.",
  )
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
    return this.seatView.room.host.isPlaying ? (this.state.table.match.turn?.() ?? null) : null;
  }

  @Maybe(() => Int, "The seconds that a person has for each decision. Null without a turn timer.")
  get turnSeconds(): number | null {
    return this.state.head.turnSeconds;
  }

  @Maybe(() => Float, "What is left of them, as this was sent. Null while no timer runs.")
  get turnSecondsLeft(): number | null {
    return this.secondsUntil(this.seatView.room.host.deadline);
  }

  @Maybe(() => Float, "The seconds until it starts or resumes, as this was sent. Null unless a countdown runs.")
  get startsIn(): number | null {
    return this.state.end === null ? this.secondsUntil(this.seatView.room.attendance.startsAt) : null;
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

  @Maybe(
    () => String,
    "What `deckwright replay` reads. Null until finished, after a FAULT, and if it never began and a deck was brought.",
  )
  get replay(): string | null {
    return this.state.replay;
  }

  @Always(() => Boolean, "Whether a player has asked for a `rematch`, and waits in it.")
  get rematchOffered(): boolean {
    return this.rooms.rematchOffer(this.seatView.room) !== undefined;
  }

  @Always(() => [Int], "The seats whose players wait in that rematch, which may include the viewer's own.")
  get rematchSeats(): number[] {
    return this.rooms.rematchOffer(this.seatView.room)?.state.people ?? [];
  }

  /** The engine's view, which is the only source of game state for a subclass: it holds no secret. */
  protected get live(): V {
    return this.state.shown.view(this.seatView.seat) as V;
  }

  protected detailOf(_action: EngineAction): ActionDetail {
    return { kind: "OTHER" };
  }

  private secondsUntil(time: number | null): number | null {
    return time === null ? null : Math.max(0, Math.round(time - this.seatView.room.services.clock.now())) / 1000;
  }
}

/** What the built-in games share. */
export abstract class BuiltInMatch<V extends { readonly winners: readonly number[] | null }> extends Match<V> {
  /** The engine knows the winners a moment before they are stored, and only then may they be shown. */
  override get view(): V {
    const view = snapshot(this.live);
    return this.state.end === null ? { ...view, winners: null } : view;
  }

  protected cardsAt(positions: readonly number[]): Card[] {
    const { cards } = this;
    return positions.map((position) => cards[position]);
  }
}
