import { InputError } from "@deckwright/engine";
import type { RunnerOptions } from "@deckwright/lab";
import type { Command } from "commander";
import { redisOption, workersOption } from "../flag-values.ts";

export function registerWorker(program: Command): void {
  program
    .command("worker")
    .description("play other machines' runs, from a Redis that they share")
    .argument("[MODULES...]", "paths of your own games and bots that runs may use")
    .addOption(redisOption("the Redis whose pool to join"))
    .addOption(workersOption())
    .action(async (paths: string[], { redis, workers }: RunnerOptions) => {
      if (!redis) throw new InputError("Say which pool to join, with --redis URL or DECKWRIGHT_REDIS.");
      // Loaded only now, so that the other commands start without it.
      await (await import("./run.ts")).work(redis, paths, workers);
    });
}
