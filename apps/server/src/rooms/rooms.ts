import { games as builtInGames, defaultBotName, type Game, InputError } from "@deckwright/engine";
import { startPulses } from "@deckwright/host";
import { Overrun, stoppableGame } from "@deckwright/runners";
import { ApiError } from "../api-error.ts";
import { BotPool } from "../bots/bot-pool.ts";
import { daysAgo, hourly } from "../clock.ts";
import type { Store } from "../store/store.ts";
import { Accounts } from "./accounts.ts";
import { DEMO_ID, Demo } from "./demo.ts";
import { EventLog } from "./event-log.ts";
import type { SeatView } from "./feed.ts";
import { SPECTATOR } from "./feed.ts";
import { deckOf, MatchState } from "./match-state.ts";
import { MatchWriter } from "./match-writer.ts";
import { type Key, Participant } from "./participant.ts";
import { Registry } from "./registry.ts";
import type { MatchStatus } from "./room.ts";
import { Room } from "./room.ts";
import { type Offers, RuleBook, type SheetSource } from "./rule-book.ts";
import {
  type Arrival,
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
import { Share } from "./share.ts";
import { checkBroughtDeck, checkTerms, headOf, type MatchRequest, rematchTerms, type Terms } from "./terms.ts";

export interface RoomsOptions extends Pick<Services, "clock" | "limits" | "monitor" | "turns"> {
  readonly store: Store;
  /** The first is the default, and the demo's. */
  readonly games: readonly Game[];
  /** The built product's folder, which holds the bots' worker. */
  readonly dist: URL;
  readonly sheets?: SheetSource;
  readonly offers?: Offers;
}

type Profile = string | null | undefined;
type CardIds = MatchRequest["deck"];

/** The client of a caller within the process. */
const LOCAL = "local";

/** The way in to every hosted match. Its methods throw ApiErrors and InputErrors. */
export class Rooms {
  private readonly stopTimers: readonly (() => void)[];

  private constructor(
    readonly book: RuleBook,
    private readonly services: Services,
    private readonly store: Store,
    private readonly registry: Registry,
    private readonly demo: Demo,
  ) {
    const { clock } = services;
    this.stopTimers = [startPulses(clock, (now) => this.pulse(now)), hourly(clock, () => this.tidy())];
  }

  /** Starts the pulses. Stored matches come back afterwards, so this is quick whatever they hold. */
  static async open(options: RoomsOptions): Promise<Rooms> {
    const { store, dist, clock, limits, monitor, turns } = options;
    const games = options.games.map((game) => stoppableGame(game, limits.callMilliseconds));
    const book = new RuleBook(games, options.sheets, options.offers);
    const botPool = new BotPool(
      games.map((game) => book.withBots(game)),
      dist,
      clock,
      limits,
    );
    const services = {
      store,
      clock,
      limits,
      monitor,
      book,
      botPool,
      turns,
      tasks: new Tasks(),
      accounts: new Accounts(limits),
    };
    const bots = Array.from({ length: games[0].players.min }, () => defaultBotName(games[0]));
    const demo = new Demo(services, await checkTerms(book, { bots }, limits));
    const registry = new Registry(services, book, store, await store.database.takeUnfinished());
    return new Rooms(book, services, store, registry, demo);
  }

  /** With those that have not come back since a restart. */
  get unfinishedCount(): number {
    return this.registry.unfinishedCount;
  }

  /** What the unfinished matches take of the heap. */
  get bytes(): number {
    return this.services.accounts.bytes;
  }

  /** Starts to bring back the stored matches that nobody has asked for. Pulses do so too. */
  wake(): void {
    this.registry.wakeMore();
  }

  /** The unfinished matches that are in memory, without the demo. */
  get live(): ReadonlyMap<string, Room> {
    return this.registry.live;
  }

  /** The public matches that have a status, oldest first. */
  listed(wanted: MatchStatus = "WAITING"): SeatView[] {
    const rooms = [...this.live.values()].filter(({ state, status }) => state.head.listed && status === wanted);
    return rooms.map(({ feed }) => feed.seatView(SPECTATOR));
  }

  /** A seat's view with its token, else a spectator's. Null if there is no such match. */
  async seatView(id: string, token?: string | null, client = LOCAL): Promise<SeatView | null> {
    const room = id === DEMO_ID ? this.demo.feed.room : await this.registry.find(id, client);
    if (room === null) return null;
    if (typeof token !== "string") return room.feed.seatView(SPECTATOR);
    const participant = participantOf(room, token, client);
    // Asking whether the match has begun is how a program without a socket waits for it.
    if (!room.state.started) room.greet(participant.seat);
    return participant.seatView;
  }

  async participant(token: string, client = LOCAL): Promise<Participant> {
    return participantOf(await this.registry.find(matchIdOf(token), client), token, client);
  }

  /** The id of the match that a code would join. */
  idOf(code: string): string {
    return this.registry.idOf(code) ?? refuseCode();
  }

  /** A spectator's view of the match that a code would join. */
  async invitation(code: string, client = LOCAL): Promise<SeatView> {
    return (await this.seatView(this.idOf(code), null, client)) ?? refuseCode();
  }

  /** The creator, and what was made of their sheet, which is not stored. */
  async create(request: MatchRequest): Promise<Participant & Pick<Terms, "sheet">> {
    const profile = checkProfile(request.profile);
    const { client = LOCAL } = request;
    // Also before the work of reading a sheet.
    this.services.accounts.requireRoom(client);
    const { terms, deck } = await this.restingAfterOverrun(client, request.game, async () => {
      const terms = await checkTerms(this.book, request, this.services.limits);
      return { terms, deck: checkBroughtDeck(terms.game, terms, request.deck) };
    });
    const seat = terms.bots.indexOf(null);
    if (deck !== undefined && seat < 0) throw new InputError("deck is for the creator's seat, but bots have them all.");
    const token = newToken(newMatchId());
    const room = await this.found(terms, token, { profile, deck }, seat, client);
    await waitForOpponents(room);
    return Object.assign(participantOf(room, token, client), { sheet: terms.sheet });
  }

  async join(code: string, profile?: Profile, key?: Key, client = LOCAL, deck?: CardIds): Promise<Participant> {
    return this.seat((await this.invitation(code, client)).room, profile, key, client, deck);
  }

  async joinListed(id: string, profile?: Profile, key?: Key, client = LOCAL, deck?: CardIds): Promise<Participant> {
    const room = await this.registry.find(id, client);
    if (room?.state.head.listed && room.state.end === null) return this.seat(room, profile, key, client, deck);
    throw new ApiError("NOT_FOUND", "No public match has that id. It may have ended.");
  }

  /** The first to ask creates it, and the others join it, each in their old seat. One that never began is passed over. */
  async rematch(oldToken: string, client = LOCAL): Promise<Participant> {
    const { room: old, seat, hasLeft } = await this.participant(oldToken, client);
    if (hasLeft) throw new ApiError("FORBIDDEN", "You left this match before it began.");
    if (old.state.end === null) throw new ApiError("ILLEGAL_ACTION", "The match is not over yet.");
    const player = seat === null ? null : old.state.players[seat];
    const arrival = { profile: player?.kind === "person" ? player.profile : null, deck: deckOf(player) };
    for (const id of rematchIds(old.state.head.rematchId)) {
      const token = tokenFrom(oldToken, id);
      const room =
        (await this.registry.find(id, client)) ??
        (await this.found(rematchTerms(old.state), token, arrival, seat ?? -1, client));
      if (room.isOver && !room.state.started) continue;
      room.greet(Participant.of(room, token, client)?.seat ?? null);
      if (seat !== null) await takeSeat(room, token, arrival, seat);
      old.feed.notify("change");
      return participantOf(room, token, client);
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
    for (const stop of this.stopTimers) stop();
    this.services.tasks.isStopping = true;
    // Together, as a room's queue may be waiting for a bot.
    await Promise.all([...[...this.live.values()].map((room) => room.close()), this.services.botPool.close()]);
    await this.settled();
  }

  private async seat(room: Room, profile: Profile, key: Key, client: string, ids: CardIds): Promise<Participant> {
    const token = joinerToken(room.id, key);
    const deck = checkBroughtDeck(room.state.game, room.state.head, ids);
    await takeSeat(room, token, { profile: checkProfile(profile), deck });
    return participantOf(room, token, client);
  }

  /** Runs work that calls into a game before there is a match to fail. */
  private async restingAfterOverrun<T>(client: string, game: MatchRequest["game"], work: () => Promise<T>): Promise<T> {
    const { accounts, clock } = this.services;
    if (typeof game === "string" && !builtInGames.some(({ name }) => name === game)) {
      accounts.requireRested(client, clock.now());
    }
    try {
      return await work();
    } catch (error) {
      if (error instanceof Overrun) accounts.rest(client, clock.now());
      throw error;
    }
  }

  /** Stores a new room with its bots, and its creator in `seat` unless that is -1. */
  private found(terms: Terms, token: string, arrival: Arrival, seat: number, client: string): Promise<Room> {
    const { services } = this;
    const id = matchIdOf(token);
    const { eventsKept, callMilliseconds } = services.limits;
    const share = new Share(services, terms.rules, client);
    const make = async (code: string): Promise<Room> => {
      share.open();
      const head = headOf(terms, id, code, token, services.clock.date());
      const state = new MatchState(terms.game, head, new EventLog(head.rules.players, eventsKept), callMilliseconds);
      const room = new Room(services, state, new MatchWriter(services, head), share);
      const seatings = terms.bots.flatMap((name, i): Seating[] => (name === null ? [] : [[i, { kind: "bot", name }]]));
      if (seat >= 0) seatings.push([seat, personOf([], token, arrival)]);
      await room.run(() => room.record(...seatingEntries(room, seatings)));
      return room;
    };
    return this.restingAfterOverrun(client, terms.game.name, () => this.registry.create(id, make)).catch((error) => {
      share.close();
      throw error;
    });
  }

  private pulse(now: number): void {
    this.services.accounts.pulse(now);
    this.registry.wakeMore();
    this.demo.pulse(now);
    for (const room of this.registry.live.values()) {
      if (room.state.end === null) room.pulse(now);
      else this.registry.retire(room);
    }
  }

  private tidy(): void {
    const { clock, limits, monitor, tasks } = this.services;
    tasks.track(this.store.database.forgetFinishedBefore(daysAgo(clock, limits.keepDays))).catch((error: unknown) => {
      monitor.log.warn({ err: error }, "Old matches could not be removed");
    });
  }
}

function refuseCode(): never {
  throw new ApiError("NOT_FOUND", "No match has that code. It may be mistyped, or the match may have ended.");
}

function participantOf(room: Room | null, token: string, client: string): Participant {
  const participant = room && Participant.of(room, token, client);
  if (participant === null) throw new ApiError("UNAUTHENTICATED", "That token is not one of this match's.");
  participant.room.share.offerTo(client);
  return participant;
}
