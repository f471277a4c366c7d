import { type Action, botStream, questionFor, type Table } from "@deckwright/engine";
import { type Remote, wrap } from "comlink";
import type { BotWorker } from "./bot.worker.ts";

/** A table's bots, which think in a worker so that the page never stutters. */
export class Bots {
  private readonly worker = new Worker(new URL("./bot.worker.ts", import.meta.url), { type: "module" });
  private readonly remote: Remote<BotWorker> = wrap(this.worker);

  constructor(
    private readonly table: Table,
    onFault: (error: Error) => void,
  ) {
    this.worker.onerror = () => onFault(new Error("The bots could not be loaded."));
    void this.remote.learn(table.setup.rules);
  }

  choose(seat: number, bot: string): Promise<Action | null> {
    const { game, match, setup, tick, steps } = this.table;
    const random = botStream(setup, game.clock === undefined ? steps.length : tick, seat);
    return this.remote.answer(game.name, questionFor(match, seat, bot, random));
  }

  close(): void {
    this.worker.terminate();
  }
}
