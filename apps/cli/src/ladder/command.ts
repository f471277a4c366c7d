import { checkLadder, DEFAULT_GAMES, type Flag, ladderFindings, MAX_GAMES, runLadder } from "@deckwright/lab";
import type { Command } from "commander";
import { wholeFlag } from "../flag-values.ts";
import { recordFlags } from "../lab/command-line.ts";
import { deliver } from "../lab/deliver.ts";
import { addRunOptions, type LabOptions, prepareJob } from "../lab/options.ts";
import { watched } from "../lab/watch.ts";
import { addMatchOptions } from "../match-options.ts";

async function ladder(gameName: string | undefined, options: LabOptions, flags: readonly Flag[]): Promise<void> {
  const job = await prepareJob(gameName, options, flags, { takesAnyBots: true });
  checkLadder(job.game, job.plan, job.botNames);
  const found = await watched(job, async ({ runner, signal, progress, tellPace }) => {
    const onProgress = (done: number, total: number): void => progress.update(done, total);
    const result = await runLadder(job, job.botNames, runner, { games: options.games, signal, onProgress });
    tellPace(result.games);
    return result;
  });
  await deliver(job, { command: "ladder", data: found, findings: ladderFindings(job.game, found) });
}

export function registerLadder(program: Command): void {
  const command = program.command("ladder").description("play any number of bots against each other, and rate them");
  addMatchOptions(command, "names or paths of the bots to rate").option(
    "--games <N>",
    `matches for each pair (default: ${DEFAULT_GAMES})`,
    wholeFlag("--games", 1, MAX_GAMES),
  );
  addRunOptions(command);
  const flags = recordFlags(command);
  command.action((gameName: string | undefined, options: LabOptions) => ladder(gameName, options, flags));
}
