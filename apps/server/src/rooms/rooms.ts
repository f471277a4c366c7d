import { defaultBotName, type Game } from "@deckwright/engine";
import { startPulses } from "@deckwright/host";
import { ApiError } from "../api-error.ts";
import { BotPool } from "../bots/bot-pool.ts";
import type { Store } from "../store/records.ts";
import { DEMO_ID, Demo } from "./demo.ts";
import { EventLog } from "./event-log.ts";
import { SPECTATOR } from "./feed.ts";
import { MatchState } from "./match-state.ts";
import { MatchWriter } from "./match-writer.ts";
import { type Key, Participant } from "./participant.ts";
import { Registry } from "./registry.ts";
import type { MatchStatus, SeatView } from "./room.ts";
import { Room } from "./room.ts";
import { RuleBook, type SheetSource } from "./rule-book.ts";
import {
  checkProfile,
  joinerToken,
  personOf,
  type Seating,
  seatingEntries,
  takeSeat,
  waitForOpponents,
} from "./seating.ts";
import { MAX_REMATCH_OFFERS, matchIdOf, newMatchId, newToken, rematchIds, tokenFrom } from "./secrets.ts";
import { type Services, Tasks } from "./services.ts";
import { checkTerms, headOf, type MatchRequest, rematchTerms, type Terms } from "./terms.ts";

export interface RoomsOptions extends Pick<Services, "clock" | "limits" | "monitor"> {
  readonly store: Store;
  /** The first is the default, and the demo's. */
  readonly games: readonly Game[];
  /** The built product's folder, which holds the bots' worker. */
  readonly dist: URL;
  readonly sheets?: SheetSource;
}

type Profile = string | null | undefined;

const DAY_MS = 86_400_000;
const TIDY_EVERY_MS = 3_600_000;

/** The way in to every hosted match. Its methods throw ApiErrors and InputErrors. */
export class Rooms {
  private readonly registry: Registry;
  private stopPulses = (): void => {};
  private tidyAt = 0;

  private constructor(
    readonly book: RuleBook,
    private readonly services: Services,
    private readonly store: Store,
    private readonly demo: Demo,
  ) {
    this.registry = new Registry(services, book, store);
  }

  /** Brings back every unfinished match, and starts the pulses. */
  static async open(options: RoomsOptions): Promise<Rooms> {
    const { store, games, dist, clock, limits, monitor } = options;
    const botPool = new BotPool(games, dist, clock, limits);
    const services = { store, clock, limits, monitor, botPool, tasks: new Tasks() };
    const book = new RuleBook(games, options.sheets);
    const bots = Array.from({ length: games[0].players.min }, () => defaultBotName(games[0]));
    const rooms = new Rooms(book, services, store, new Demo(services, await checkTerms(book, { bots }, limits)));
    await rooms.registry.restoreAll();
    rooms.stopPulses = startPulses(clock, (now) => rooms.pulse(now));
    return rooms;
  }

  /** Unfinished matches, oldest first, without the demo. */
  get live(): ReadonlyMap<string, Room> {
    return this.registry.live;
  }

  /** The public matches that have a status, oldest first. */
  listed(wanted: MatchStatus = "WAITING"): SeatView[] {
    const rooms = [...this.live.values()].filter(({ state, status }) => state.head.listed && status === wanted);
    return rooms.map(({ feed }) => feed.seatView(SPECTATOR));
  }

  /** A seat's view with its token, else a spectator's. Null if there is no such match. */
  async seatView(id: string, token?: string | null): Promise<SeatView | null> {
    const room = id === DEMO_ID ? this.demo.feed.room : await this.registry.find(id);
    if (room === null) return null;
    if (typeof token !== "string") return room.feed.seatView(SPECTATOR);
    const participant = participantOf(room, token);
    // Asking whether the match has begun is how a program without a socket waits for it.
    if (!room.state.started) room.greet(participant.seat);
    return participant.seatView;
  }

  async participant(token: string): Promise<Participant> {
    return participantOf(await this.registry.find(matchIdOf(token)), token);
  }

  /** A spectator's view of the match that a code would join. */
  invitation(code: string): SeatView {
    const room = this.registry.withCode(code);
    if (room !== null) return room.feed.seatView(SPECTATOR);
    throw new ApiError("NOT_FOUND", "No match has that code. It may be mistyped, or the match may have ended.");
  }

  /** The creator, and what was made of their sheet, which is not stored. */
  async create(request: MatchRequest): Promise<Participant & Pick<Terms, "sheet">> {
    const profile = checkProfile(request.profile);
    const terms = await checkTerms(this.book, request, this.services.limits);
    const token = newToken(newMatchId());
    const room = await this.found(terms, token, profile, terms.bots.indexOf(null));
    await waitForOpponents(room);
    return Object.assign(participantOf(room, token), { sheet: terms.sheet });
  }

  async join(code: string, profile?: Profile, key?: Key): Promise<Participant> {
    return this.seat(this.invitation(code).room, profile, key);
  }

  async joinListed(id: string, profile?: Profile, key?: Key): Promise<Participant> {
    const room = this.live.get(id);
    if (room?.state.head.listed) return this.seat(room, profile, key);
    throw new ApiError("NOT_FOUND", "No public match has that id. It may have ended.");
  }

  /** The first to ask creates it, and the others join it, each in their old seat. One that never began is passed over. */
  async rematch(oldToken: string): Promise<Participant> {
    const { room: old, seat, hasLeft } = await this.participant(oldToken);
    if (hasLeft) throw new ApiError("FORBIDDEN", "You left this match before it began.");
    if (old.state.end === null) throw new ApiError("ILLEGAL_ACTION", "The match is not over yet.");
    const player = seat === null ? null : old.state.players[seat];
    const profile = player?.kind === "person" ? player.profile : null;
    for (const id of rematchIds(old.state.head.rematchId)) {
      const token = tokenFrom(oldToken, id);
      const room =
        (await this.registry.find(id)) ?? (await this.found(rematchTerms(old.state), token, profile, seat ?? -1));
      if (room.isOver && !room.state.started) continue;
      room.greet(Participant.of(room, token)?.seat ?? null);
      if (seat !== null) await takeSeat(room, token, profile, seat);
      old.feed.notify("change");
      return participantOf(room, token);
    }
    throw new ApiError("LIMIT_EXCEEDED", `The limit is ${MAX_REMATCH_OFFERS} offers of a rematch. Create a new match.`);
  }

  /** The rematch of this room that someone waits in, if any. */
  rematchOffer({ state }: Room): Room | undefined {
    if (state.end === null) return undefined;
    return rematchIds(state.head.rematchId)
      .map((id) => this.live.get(id))
      .find((room) => room?.status === "WAITING");
  }

  /** Resolves once nothing is being stored, applied or thought about. */
  settled(): Promise<void> {
    return this.services.tasks.settled();
  }

  /** Stops every match where it is. The store stays open. */
  async close(): Promise<void> {
    this.stopPulses();
    // First, as a room's queue may be waiting for a bot.
    await this.services.botPool.close();
    await Promise.all([...this.live.values()].map((room) => room.close()));
    await this.settled();
  }

  private async seat(room: Room, profile: Profile, key: Key): Promise<Participant> {
    const token = joinerToken(room.id, key);
    await takeSeat(room, token, checkProfile(profile));
    return participantOf(room, token);
  }

  /** Stores a new room with its bots, and its creator in `seat` unless that is -1. */
  private found(terms: Terms, token: string, profile: string | null, seat: number): Promise<Room> {
    const { services } = this;
    const id = matchIdOf(token);
    return this.registry.create(id, async (code) => {
      const head = headOf(terms, id, code, token, services.clock.date());
      const state = new MatchState(terms.game, head, new EventLog(head.rules.players, services.limits.eventsKept));
      const room = new Room(services, state, new MatchWriter(services, head));
      const seatings = terms.bots.flatMap((name, i): Seating[] => (name === null ? [] : [[i, { kind: "bot", name }]]));
      if (seat >= 0) seatings.push([seat, personOf([], token, profile)]);
      await room.run(() => room.record(...seatingEntries(room, seatings)));
      return room;
    });
  }

  private pulse(now: number): void {
    this.demo.pulse(now);
    for (const room of this.registry.live.values()) {
      if (room.state.end === null) room.pulse(now);
      else this.registry.retire(room);
    }
    if (now >= this.tidyAt) this.tidy(now);
  }

  private tidy(now: number): void {
    const { clock, limits, monitor, tasks } = this.services;
    this.tidyAt = now + TIDY_EVERY_MS;
    tasks.track(this.store.forgetFinishedBefore(clock.date() - limits.keepDays * DAY_MS)).catch((error: unknown) => {
      monitor.log.warn({ err: error }, "Old matches could not be removed");
    });
  }
}

function participantOf(room: Room | null, token: string): Participant {
  const participant = room && Participant.of(room, token);
  if (participant === null) throw new ApiError("UNAUTHENTICATED", "That token is not one of this match's.");
  return participant;
}
