// The database as the main thread uses it.
import { once } from "node:events";
import { setImmediate, setTimeout } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { InputError } from "@deckwright/engine";
import { threadFlags } from "@deckwright/runners";
import { wrap } from "comlink";
import nodeEndpoint from "comlink/dist/esm/node-adapter.mjs";
import type { Change, Database, Entry, JobStore, StoredMatch } from "./records.ts";
import type { DatabaseThread } from "./worker.ts";

const ENTRIES_PER_PAGE = 500;
/** After a commit of so many changes the next gathers for longer, as a commit costs far more than a change. */
const BUSY_CHANGES = 4;
const BUSY_GAP_MS = 10;
const ignore = (): void => {};

export class Store {
  readonly jobs: JobStore;
  /** The changes that come while one commit is under way share the next, and so one wait for the disk. */
  private group: { readonly changes: Change[]; readonly committed: Promise<void> } | null = null;
  private isBusy = false;
  private lastCommit: Promise<void> = Promise.resolve();

  constructor(
    readonly database: Database,
    private readonly stopThread = async (): Promise<unknown> => null,
  ) {
    this.jobs = database.jobs;
  }

  /**
   * Opens a database, or creates it, on a thread of its own, so that no tick waits for the disk. `dist` is the built
   * product's folder. Throws an InputError.
   */
  static async onThread(path: string, dist: URL): Promise<Store> {
    const worker = new Worker(new URL("store-worker.js", dist), { execArgv: threadFlags() });
    const thread = wrap<DatabaseThread>(nodeEndpoint(worker));
    // From then on nothing listens, so a thread that dies takes the process with it, and a restart recovers.
    const started = new AbortController();
    const failed = once(worker, "exit", { signal: started.signal }).then(() => "The database's thread ended.");
    const problem = await Promise.race([thread.open(path), failed]).finally(() => started.abort());
    if (problem === null) return new Store(thread.database as unknown as Database, () => worker.terminate());
    await worker.terminate();
    throw new InputError(problem);
  }

  /** Resolves once the change would survive a power cut. */
  write(change: Change): Promise<void> {
    if (this.group === null) {
      const changes: Change[] = [];
      const committed = this.lastCommit.then(async () => {
        await (this.isBusy ? setTimeout(BUSY_GAP_MS) : setImmediate());
        this.group = null;
        this.isBusy = changes.length >= BUSY_CHANGES;
        await this.database.write(changes);
      });
      this.group = { changes, committed };
      this.lastCommit = committed.catch(ignore);
    }
    this.group.changes.push(change);
    return this.group.committed;
  }

  /** A long journal is read a page at a time, so that it holds up neither thread. */
  async load(id: string): Promise<StoredMatch | null> {
    const match = await this.database.match(id);
    if (match === null) return null;
    const entries: Entry[] = [];
    for (let isWhole = false; !isWhole; ) {
      const page = await this.database.entries(id, entries.length, ENTRIES_PER_PAGE);
      entries.push(...page);
      isWhole = page.length < ENTRIES_PER_PAGE;
    }
    return { ...match, entries };
  }

  async close(): Promise<void> {
    await this.lastCommit;
    await this.database.close();
    await this.stopThread();
  }
}
