import { createHash } from "node:crypto";
import { type Film, filmOf, type Game, InputError, type Rules } from "@deckwright/engine";
import type { PlayedSimulation, SimulationResult } from "@deckwright/lab";
import { IN_BACKGROUND, modulesOf, ThreadPool } from "@deckwright/runners";
import type { Sheet } from "@deckwright/sheets";
import { LRUCache } from "lru-cache";
import { ApiError, requireWithin, stopping } from "../api-error.ts";
import type { Clock } from "../clock.ts";
import { FairQueue } from "../fair-queue.ts";
import type { Limits } from "../limits.ts";
import { readSheetHere, type SheetSource } from "../rooms/rule-book.ts";
import type { DocumentTask, Invalid, PlaybackOutcome, PlaybackTask, SheetOutcome, SheetTask } from "./worker.ts";

const CACHED_SHEETS = 8;
const MAX_FINISHED_CARDS = 500;
const IDLE_MS = 30_000;
const HEAP_MB = 256;

/** A thread for what would hold up ticks: sheets, replays, large documents and simulations' statistics. Clients take turns. */
export class Reader implements SheetSource {
  private pool: ThreadPool | null = null;
  private readonly queue = new FairQueue(1);
  /** So that a sheet which is sent again, or under many aliases, is read once. */
  private readonly sheets = new LRUCache<string, SheetOutcome>({ max: CACHED_SHEETS });
  private closed = false;

  constructor(
    private readonly games: readonly Game[],
    private readonly dist: URL,
    private readonly clock: Clock,
    private readonly limits: Pick<Limits, "readSeconds">,
  ) {}

  async sheet(game: Game, text: string, maxCards: number, client: string): Promise<Sheet> {
    const modules = modulesOf(game);
    // A game that is only an object cannot be sent to a thread.
    if (modules === null) return readSheetHere.sheet(game, text, maxCards, client);
    const task: SheetTask = { game: game.name, modules: modules.map(({ hash }) => hash), text, maxCards };
    const key = createHash("sha256").update(`${game.name} ${maxCards} `).update(text).digest("base64");
    const outcome = this.sheets.get(key) ?? (await this.inTurn<SheetOutcome>(client, task));
    this.sheets.set(key, outcome);
    if ("problem" in outcome) throw new InputError(outcome.problem);
    if ("cards" in outcome) requireWithin(outcome.cards, maxCards, "cards in a sheet");
    return (outcome as { sheet: Sheet }).sheet;
  }

  /** Throws an InputError or an ApiError. */
  async playback(game: Game, replay: string, client: string): Promise<Film> {
    const modules = modulesOf(game);
    if (modules === null) return filmOf(game, replay);
    const task: PlaybackTask = { game: game.name, modules: modules.map(({ hash }) => hash), replay };
    const outcome = await this.inTurn<PlaybackOutcome>(client, task);
    if ("problem" in outcome) throw new InputError(outcome.problem);
    return outcome.film;
  }

  /** The document's first fault, if any. */
  validate(task: DocumentTask, client: string): Promise<Invalid | null> {
    return this.inTurn(client, task);
  }

  /** A larger set's statistics would not fit this thread's limits. */
  canFinish(game: Game, { cards }: Rules): boolean {
    return modulesOf(game) !== null && cards.length <= MAX_FINISHED_CARDS;
  }

  finish(played: PlayedSimulation): Promise<SimulationResult> {
    return this.inTurn("simulations", played);
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.pool?.close();
  }

  private inTurn<T>(client: string, task: object): Promise<T> {
    return this.queue.run(client, () => this.run<T>(task));
  }

  private async run<T>(task: object): Promise<T> {
    if (this.closed) throw stopping();
    const modules = this.games.flatMap((game) => modulesOf(game) ?? []);
    this.pool ??= new ThreadPool(new URL("reader-worker.js", this.dist), modules, {
      ...IN_BACKGROUND,
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: IDLE_MS,
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
    });
    const { readSeconds } = this.limits;
    const overdue = new AbortController();
    const cancel = this.clock.after(readSeconds * 1000, () => overdue.abort());
    try {
      return await this.pool.run<T>(task, overdue.signal);
    } catch (error) {
      if (this.closed) throw stopping();
      if (!overdue.signal.aborted && (error as NodeJS.ErrnoException).code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
      const limit = `${readSeconds} seconds and ${HEAP_MB} MB`;
      throw new ApiError("LIMIT_EXCEEDED", `The limit is ${limit} to read a sheet, a replay or a document.`);
    } finally {
      cancel();
    }
  }
}
