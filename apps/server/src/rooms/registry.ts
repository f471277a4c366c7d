import { isInputError } from "@deckwright/engine";
import { LRUCache } from "lru-cache";
import { ApiError, stopping, TooLongToRead } from "../api-error.ts";
import { FairQueue } from "../fair-queue.ts";
import type { UnfinishedMatch } from "../store/records.ts";
import type { Store } from "../store/store.ts";
import { bytesOfRules, NOBODY } from "./accounts.ts";
import { restore } from "./restore.ts";
import type { Room } from "./room.ts";
import type { RuleBook } from "./rule-book.ts";
import { newCode, tidyCode } from "./secrets.ts";
import type { Services } from "./services.ts";

export const CACHED_FINISHED = 100;
const CACHED_FINISHED_BYTES = 64_000_000;
/** Each holds a whole journal while it is played back. */
const LOADS = 32;
const LOADS_PER_CLIENT = 4;

/**
 * Which rooms are in memory: the unfinished ones, and the finished ones that were lately asked for. After a restart an
 * unfinished match is dormant until it is asked for, or until the background comes to it and there is room.
 */
export class Registry {
  /** Oldest first. */
  readonly live = new Map<string, Room>();
  /** Of live and dormant matches. */
  private readonly idByCode = new Map<string, string>();
  /** Their codes, by id, in the order in which the background takes them. */
  private readonly dormant = new Map<string, string>();
  private readonly finished = new LRUCache<string, Room>({
    max: CACHED_FINISHED,
    maxSize: CACHED_FINISHED_BYTES,
    dispose: ({ feed }: Room): void => feed.drop(),
    // Its replay, once written, takes about as much again.
    sizeCalculation: ({ state }: Room): number =>
      Math.min(CACHED_FINISHED_BYTES, 2 * state.bytes + bytesOfRules(state.head.rules)),
  });
  /** Rooms on their way to or from the store, so that an id never has two. */
  private readonly arriving = new Map<string, Promise<Room | null>>();
  private readonly loads = new FairQueue(LOADS, LOADS_PER_CLIENT);
  private backgroundLoads = 0;

  constructor(
    private readonly services: Services,
    private readonly book: RuleBook,
    private readonly store: Store,
    unfinished: readonly UnfinishedMatch[],
  ) {
    for (const { id, code } of unfinished) {
      this.dormant.set(id, code);
      this.idByCode.set(code, id);
    }
  }

  get unfinishedCount(): number {
    return this.idByCode.size;
  }

  /** Goes on with the dormant matches, as far as there is room. */
  wakeMore(): void {
    const { accounts, tasks } = this.services;
    for (const id of this.dormant.keys()) {
      if (this.backgroundLoads === LOADS_PER_CLIENT || !accounts.hasOpenRoom || tasks.isStopping) return;
      if (!this.arriving.has(id)) void tasks.track(this.wake(id));
    }
  }

  /** `client` pays for bringing it into memory. Throws an ApiError. */
  async find(id: string, client: string): Promise<Room | null> {
    const known = (): Room | Promise<Room | null> | undefined =>
      this.live.get(id) ?? this.finished.get(id) ?? this.arriving.get(id);
    // It is not `arriving` while it waits, or others who ask for it would wait in this client's queue.
    return known() ?? this.loads.run(client, async () => known() ?? this.arrive(id, this.load(id, client)));
  }

  idOf(code: string): string | undefined {
    return this.idByCode.get(tidyCode(code));
  }

  /** Adds the room that `make` makes, once that has stored it, unless the id is taken. */
  async create(id: string, make: (code: string) => Promise<Room>): Promise<Room> {
    for (let other = this.arriving.get(id); other !== undefined; other = this.arriving.get(id)) await other;
    const known = this.live.get(id) ?? this.finished.get(id);
    if (known !== undefined) return known;
    let code = newCode();
    while (this.idByCode.has(code)) code = newCode();
    return this.arrive(id, make(code));
  }

  retire(room: Room): void {
    this.live.delete(room.id);
    this.idByCode.delete(room.state.head.code);
    this.keepFinished(room);
  }

  /** It may stay in memory for long, so it forgets its clients' addresses. */
  private keepFinished(room: Room): void {
    room.share.close();
    room.share.client = NOBODY;
    room.lastClient = null;
    this.finished.set(room.id, room);
  }

  /** A match that this server cannot play stays in the database, for one that can. */
  private async wake(id: string): Promise<void> {
    this.backgroundLoads++;
    try {
      await this.arrive(id, this.load(id, NOBODY));
    } catch (error) {
      const code = error instanceof ApiError ? error.extensions.code : null;
      // The next pulse tries again.
      if ((code === "LIMIT_EXCEEDED" && !(error instanceof TooLongToRead)) || code === "SERVER_STOPPING") return;
      this.services.monitor.log.warn({ match: id, err: error }, "A stored match was left unopened");
      // After a failed read its code stays good, so that whoever uses it tries again.
      if (code !== "STORAGE_UNAVAILABLE") this.idByCode.delete(this.dormant.get(id) ?? "");
    } finally {
      this.backgroundLoads--;
    }
    this.dormant.delete(id);
    this.wakeMore();
  }

  private arrive<R extends Room | null>(id: string, coming: Promise<R>): Promise<R> {
    const arrival = coming.then((room) => this.admit(room)).finally(() => this.arriving.delete(id));
    this.arriving.set(id, arrival);
    return this.services.tasks.track(arrival);
  }

  private admit<R extends Room | null>(room: R): R {
    if (room === null) return room;
    this.dormant.delete(room.id);
    if (room.state.end === null) {
      this.live.set(room.id, room);
      this.idByCode.set(room.state.head.code, room.id);
    } else {
      this.keepFinished(room);
    }
    return room;
  }

  private async load(id: string, client: string): Promise<Room | null> {
    const { turns, tasks, monitor } = this.services;
    if (tasks.isStopping) throw stopping();
    const stored = await this.store.load(id).catch((error: unknown) => {
      monitor.log.error({ err: error }, "The database cannot be read");
      throw new ApiError("STORAGE_UNAVAILABLE", "The server cannot read that match at the moment. Try again.");
    });
    if (stored === null) return null;
    await turns.take(`${client} heavy`);
    try {
      return await restore(this.services, this.book, stored, client);
    } catch (error) {
      throw isInputError(error) ? new ApiError("NOT_FOUND", `That match cannot be opened. ${error.message}`) : error;
    }
  }
}
