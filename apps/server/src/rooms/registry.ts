import { setImmediate } from "node:timers/promises";
import { gameAtVersion, InputError, isInputError } from "@deckwright/engine";
import { LRUCache } from "lru-cache";
import { ApiError, requireWithin } from "../api-error.ts";
import type { Entry, Store, StoredMatch } from "../store/records.ts";
import { EventLog } from "./event-log.ts";
import { MatchState } from "./match-state.ts";
import { MatchWriter } from "./match-writer.ts";
import { Room } from "./room.ts";
import type { RuleBook } from "./rule-book.ts";
import { newCode, tidyCode } from "./secrets.ts";
import type { Services } from "./services.ts";

/** Ticks and moves between chances for other matches to run. */
const STEPS_PER_SLICE = 500;

class RulesChanged extends InputError {
  constructor() {
    super("Its game no longer plays as it did when the match was stored.");
  }
}

async function replay(state: MatchState, entries: readonly Entry[]): Promise<void> {
  let steps = 0;
  for (const entry of entries) {
    const { table } = state;
    while (table.tick < entry.tick && table.result() === null) {
      state.beforeStep(null);
      table.advance();
      if (++steps % STEPS_PER_SLICE === 0) await setImmediate();
    }
    if (entry.kind === "moved" && entry.hashBefore !== table.match.hash() >>> 0) throw new RulesChanged();
    state.apply(entry);
    if (++steps % STEPS_PER_SLICE === 0) await setImmediate();
  }
}

/** Plays a stored match back to where it was. Throws an InputError if this server cannot, and changes nothing. */
async function restore(services: Services, book: RuleBook, stored: StoredMatch): Promise<Room> {
  const game = gameAtVersion(book.game(stored.head.game), stored.head.rulesVersion);
  if (game === undefined) {
    throw new InputError(`It needs version ${stored.head.rulesVersion} of the ${stored.head.game} rules.`);
  }
  const head = { ...stored.head, rules: book.check(game, stored.head.rules) };
  const state = new MatchState(game, head, new EventLog(head.rules.players, services.limits.eventsKept));
  const room = new Room(services, state, new MatchWriter(services, head, stored));
  const last = stored.entries.at(-1);
  const ended = last?.kind === "ended" ? last : null;
  try {
    await replay(state, ended ? stored.entries : [...stored.entries, { kind: "advanced", tick: stored.horizon }]);
  } catch (error) {
    if (error instanceof RulesChanged || (ended !== null && ended.closure !== "FAULT")) throw new RulesChanged();
    room.updateHost();
    if (ended === null) room.host.fail(error);
    else state.apply(ended);
  }
  room.updateHost();
  if (!room.isOver) room.attendance.restore();
  room.updateHost();
  return room;
}

export const CACHED_FINISHED = 100;

/** Which rooms are in memory: every unfinished one, and the finished ones that were lately asked for. */
export class Registry {
  /** Oldest first. */
  readonly live = new Map<string, Room>();
  private readonly byCode = new Map<string, Room>();
  private readonly finished = new LRUCache<string, Room>({ max: CACHED_FINISHED });
  /** Rooms on their way to or from the store, so that an id never has two. */
  private readonly arriving = new Map<string, Promise<Room | null>>();

  constructor(
    private readonly services: Services,
    private readonly book: RuleBook,
    private readonly store: Store,
  ) {}

  /** A match that this server cannot play stays in the database, for one that can. */
  async restoreAll(): Promise<void> {
    for (const id of await this.store.unfinishedIds()) {
      await this.find(id).catch((error: unknown) => {
        this.services.monitor.log.warn({ match: id, err: error }, "A stored match was left unopened");
      });
    }
  }

  async find(id: string): Promise<Room | null> {
    return this.live.get(id) ?? this.finished.get(id) ?? this.arriving.get(id) ?? this.arrive(id, this.load(id));
  }

  withCode(code: string): Room | null {
    return this.byCode.get(tidyCode(code)) ?? null;
  }

  /** Adds the room that `make` makes, once that has stored it, unless the id is taken. */
  async create(id: string, make: (code: string) => Promise<Room>): Promise<Room> {
    for (let other = this.arriving.get(id); other !== undefined; other = this.arriving.get(id)) await other;
    const known = this.live.get(id) ?? this.finished.get(id);
    if (known !== undefined) return known;
    requireWithin(this.live.size + this.arriving.size + 1, this.services.limits.liveMatches, "live matches");
    let code = newCode();
    while (this.byCode.has(code)) code = newCode();
    return this.arrive(id, make(code));
  }

  retire(room: Room): void {
    this.live.delete(room.id);
    this.byCode.delete(room.state.head.code);
    this.finished.set(room.id, room);
  }

  private arrive<R extends Room | null>(id: string, coming: Promise<R>): Promise<R> {
    const arrival = coming.then((room) => this.admit(room)).finally(() => this.arriving.delete(id));
    this.arriving.set(id, arrival);
    return this.services.tasks.track(arrival);
  }

  private admit<R extends Room | null>(room: R): R {
    if (room?.state.end === null) {
      this.live.set(room.id, room);
      this.byCode.set(room.state.head.code, room);
    } else if (room !== null) {
      this.finished.set(room.id, room);
    }
    return room;
  }

  private async load(id: string): Promise<Room | null> {
    const stored = await this.store.load(id).catch((error: unknown) => {
      this.services.monitor.log.error({ err: error }, "The database cannot be read");
      throw new ApiError("STORAGE_UNAVAILABLE", "The server cannot read that match at the moment. Try again.");
    });
    try {
      return stored && (await restore(this.services, this.book, stored));
    } catch (error) {
      throw isInputError(error) ? new ApiError("NOT_FOUND", `That match cannot be opened. ${error.message}`) : error;
    }
  }
}
