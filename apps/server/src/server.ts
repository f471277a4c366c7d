import { games as builtInGames, type Game } from "@deckwright/engine";
import { studiesOnThread } from "@deckwright/runners";
import { type Clock, systemClock } from "./clock.ts";
import { type RunnerFactory, threadRunners } from "./jobs/job.ts";
import { Jobs } from "./jobs/jobs.ts";
import { DEFAULT_LIMITS, type Limits } from "./limits.ts";
import { type Log, Metrics } from "./monitor.ts";
import { Reader } from "./reader/reader.ts";
import { Rooms } from "./rooms/rooms.ts";
import type { Offers } from "./rooms/rule-book.ts";
import { buildApiSchema } from "./schema/index.ts";
import { Store } from "./store/store.ts";
import { Access, type AccessOptions } from "./transport/access.ts";
import { RequestGate } from "./transport/gate.ts";
import { type ListenOptions, listen } from "./transport/listen.ts";
import { Turns } from "./turns.ts";

export interface ServerOptions extends ListenOptions, AccessOptions {
  /** The database's path. */
  readonly db: string;
  readonly log: Log;
  /** Where simulations are played: on threads, unless given. */
  readonly createRunner?: RunnerFactory;
  readonly games?: readonly Game[];
  readonly offers?: Offers;
  readonly limits?: Partial<Limits>;
  readonly clock?: Clock;
}

export interface Server {
  /** Of the GraphQL endpoint. */
  readonly url: string;
  readonly port: number;
  readonly rooms: Rooms;
  readonly store: Store;
  /** Answers what is under way, then stops. */
  close(): Promise<void>;
}

/** Resolves once the server is ready. Throws an InputError, and then leaves nothing open. */
export async function startServer(options: ServerOptions): Promise<Server> {
  const { db, dist, log, games = builtInGames, clock = systemClock, createRunner = threadRunners(dist) } = options;
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const access = new Access(options);
  const metrics = new Metrics(log);
  const opened: { close(): Promise<void> }[] = [];
  let closing: Promise<void> | undefined;

  async function open<Part extends (typeof opened)[number]>(opening: Part | Promise<Part>): Promise<Part> {
    const part = await opening;
    opened.unshift(part);
    return part;
  }

  async function closeAll(): Promise<void> {
    for (const part of opened) await part.close();
  }

  try {
    const store = await open(Store.onThread(db, dist));
    const reader = await open(new Reader(games, dist, clock, limits));
    const turns = new Turns(clock);
    const rooms = await open(
      Rooms.open({
        store,
        games,
        dist,
        clock,
        limits,
        turns,
        monitor: metrics,
        sheets: reader,
        offers: options.offers,
      }),
    );
    metrics.watch("live_matches", "Unfinished matches.", () => rooms.unfinishedCount);
    metrics.watch("match_bytes", "Memory of unfinished matches.", () => rooms.bytes);
    const studies = studiesOnThread(dist);
    const jobs = await open(
      Jobs.open({ book: rooms.book, store: store.jobs, clock, limits, log, createRunner, studies }),
    );
    const gate = new RequestGate(buildApiSchema(), { rooms, jobs, reader, limits, clock }, metrics, turns, reader);
    const { url, port } = await open(listen(gate, access, store.database, options));
    rooms.wake();
    return { url, port, rooms, store, close: (): Promise<void> => (closing ??= closeAll()) };
  } catch (error) {
    await closeAll();
    throw error;
  }
}
