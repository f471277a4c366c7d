import { isInputError } from "@deckwright/engine";
import { LRUCache } from "lru-cache";
import { ApiError, requireWithin } from "../api-error.ts";
import type { Store } from "../store/records.ts";
import { restore } from "./restore.ts";
import type { Room } from "./room.ts";
import type { RuleBook } from "./rule-book.ts";
import { newCode, tidyCode } from "./secrets.ts";
import type { Services } from "./services.ts";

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
