import type { Bot, Move, Origin, Step, Table } from "@deckwright/engine";
import { modulesOf } from "./modules/load.ts";
import { bundledFile, ThreadPool } from "./thread-pool.ts";

/** What the thread needs to set the same table. */
export interface Opening {
  readonly game: string;
  readonly modules: readonly string[];
  readonly origin: Origin;
  readonly bots: readonly (string | null)[];
}

export interface TableNews {
  /** Only the first time. */
  readonly opening?: Opening;
  /** The table's steps from the index `first` on. */
  readonly steps: readonly Step[];
  readonly first: number;
  readonly tick: number;
  /** A person's, to be played in place of the bots' choice. */
  readonly move?: Move;
}

/** A table's bots, which think at a copy of it on another thread. They choose just as `BotSeats` would. */
export class BotThread {
  private readonly pool: ThreadPool;
  private opening: Opening | undefined;
  private sent = 0;

  /** `bots` is by seat, with null for a person. They and the game must be built in, or come from modules. */
  constructor(
    private readonly table: Table,
    bots: readonly (Bot | null)[],
  ) {
    const modules = modulesOf(table.game) ?? [];
    this.pool = new ThreadPool(bundledFile("table-worker.js"), modules, { minThreads: 1, maxThreads: 1 });
    this.opening = {
      game: table.game.name,
      modules: modules.map(({ hash }) => hash),
      origin: table.origin,
      bots: bots.map((bot) => bot?.name ?? null),
    };
  }

  /** What the bots that are due to act now choose. The caller must play it before it asks again. */
  choose(): Promise<Move[]> {
    return this.ask();
  }

  /** Tries a person's move in a game of turns, in case it never ends. The caller must then play it too. */
  async rehearse(move: Move): Promise<void> {
    await this.ask(move);
  }

  close(): Promise<void> {
    return this.pool.close();
  }

  private ask(move?: Move): Promise<Move[]> {
    const { steps, tick } = this.table;
    const news: TableNews = { opening: this.opening, steps: steps.slice(this.sent), first: this.sent, tick, move };
    this.opening = undefined;
    this.sent = steps.length;
    return this.pool.runWatched(news);
  }
}
