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
import { everyCore } from "@deckwright/runners";
import { ApiError } from "../api-error.ts";
import type { Clock } from "../clock.ts";
import type { Limits } from "../limits.ts";
import { moduleHashesOf, Overdue, TimedPool } from "../timed-pool.ts";
import type { BotTask } from "./worker.ts";

/** The built-in games' bots that decide in microseconds: less than it takes to ask another thread. */
const quickBotsOf = memo((game: Game): Map<string, Bot> => {
  // Where it tries out each move on a copy, `greedy` is as slow as a client's cards make it.
  const triesMoves = game.clock === undefined && game.cards !== undefined;
  const names = triesMoves ? ["idle", "random"] : ["idle", "random", "greedy"];
  return new Map(builtInGames.includes(game) ? names.map((name) => [name, findBot(game, name)]) : []);
});
const rulesText = memo((rules: Rules): string => JSON.stringify(rules));

/** Where bots think. Any that might take long does so on another thread, and delays no tick. */
export class BotPool {
  private readonly pool: TimedPool;

  constructor(
    private readonly games: readonly Game[],
    dist: URL,
    clock: Clock,
    private readonly limits: Limits,
  ) {
    const threads = { minThreads: 1, maxThreads: Math.max(2, everyCore()) };
    this.pool = new TimedPool({
      worker: new URL("bot-worker.js", dist),
      games,
      clock,
      ...threads,
      seconds: limits.botSeconds,
    });
  }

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
      modules: moduleHashesOf(this.games.find(({ name }) => name === game.name) ?? game),
      rules: rulesText(rules),
      ...questionFor(match, seat, name, random),
    };
    return this.ask(client, question, unwanted);
  }

  close(): Promise<void> {
    return this.pool.close();
  }

  private async ask(client: string, question: BotTask, unwanted: AbortSignal): Promise<Action | null> {
    try {
      return (await this.pool.run<Action | null | undefined>(client, question, unwanted)) ?? null;
    } catch (cause) {
      if (cause instanceof ApiError) throw cause;
      const fault = cause instanceof Overdue ? `thought for more than ${this.limits.botSeconds} seconds` : "threw";
      throw new Error(`The bot ${quote(question.bot)} ${fault}.`, { cause });
    }
  }
}
