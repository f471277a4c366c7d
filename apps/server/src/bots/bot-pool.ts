import {
  type Action,
  type Bot,
  botStream,
  games as builtInGames,
  findBot,
  type Game,
  LiveDecision,
  memo,
  questionFor,
  quote,
  type Rules,
  type Table,
} from "@deckwright/engine";
import type { BotRequest } from "@deckwright/host";
import { everyCore, IN_BACKGROUND, modulesOf, ThreadPool } from "@deckwright/runners";
import { stopping } from "../api-error.ts";
import type { Clock } from "../clock.ts";
import { FairQueue } from "../fair-queue.ts";
import type { Limits } from "../limits.ts";
import type { BotTask } from "./worker.ts";

/** The built-in games' bots that decide in microseconds: less than it takes to ask another thread. */
const QUICK_BOTS = ["idle", "random", "greedy"];

const quickBotsOf = memo(
  (game: Game): Map<string, Bot> =>
    new Map(builtInGames.includes(game) ? QUICK_BOTS.map((name) => [name, findBot(game, name)]) : []),
);
const rulesText = memo((rules: Rules): string => JSON.stringify(rules));

/** Where bots think. Any that might take long does so on another thread, and delays no tick. */
export class BotPool {
  private pool: ThreadPool | null = null;
  /** One more than any client may fill, so that a newcomer's bot never waits behind one client's. */
  private readonly threads = Math.max(2, everyCore());
  /** Questions wait here, not in the pool, so that a bot's time limit leaves out the wait. */
  private readonly inTurn = new FairQueue(this.threads, this.threads - 1);
  private closed = false;

  constructor(
    private readonly games: readonly Game[],
    private readonly dist: URL,
    private readonly clock: Clock,
    private readonly limits: Limits,
  ) {}

  choose(
    table: Table,
    { bot: name, seat, match, step }: BotRequest,
    client: string,
    unwanted: AbortSignal,
  ): Action | null | Promise<Action | null> {
    const { game } = table;
    const { rules } = table.setup;
    const random = botStream(table.setup, step, seat);
    const quick = quickBotsOf(game).get(name);
    if (quick !== undefined) return quick.choose(new LiveDecision(game, rules, match, seat, random));
    const question: BotTask = {
      game: game.name,
      rulesVersion: game.rulesVersion,
      // An earlier version comes in the module of today's.
      modules: (modulesOf(this.games.find(({ name }) => name === game.name) ?? game) ?? []).map(({ hash }) => hash),
      rules: rulesText(rules),
      ...questionFor(match, seat, name, random),
    };
    return this.inTurn.run(client, () => this.ask(question), unwanted);
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.pool?.close();
  }

  private async ask(question: BotTask): Promise<Action | null> {
    if (this.closed) throw stopping();
    const modules = this.games.flatMap((game) => modulesOf(game) ?? []);
    this.pool ??= new ThreadPool(new URL("bot-worker.js", this.dist), modules, {
      ...IN_BACKGROUND,
      minThreads: 1,
      maxThreads: this.threads,
      idleTimeout: 60_000,
      resourceLimits: { maxOldGenerationSizeMb: 256 },
    });
    const overdue = new AbortController();
    const cancel = this.clock.after(this.limits.botSeconds * 1000, () => overdue.abort());
    try {
      return (await this.pool.run<Action | null | undefined>(question, overdue.signal)) ?? null;
    } catch (cause) {
      if (this.closed) throw stopping();
      const fault = overdue.signal.aborted ? `thought for more than ${this.limits.botSeconds} seconds` : "threw";
      throw new Error(`The bot ${quote(question.bot)} ${fault}.`, { cause });
    } finally {
      cancel();
    }
  }
}
