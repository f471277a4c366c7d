import { InputError, writeReplay } from "@deckwright/engine";
import { Batch, DEFAULT_GAMES, MatchError, runSimulation } from "@deckwright/lab";
import { noteMatch } from "@deckwright/runners";
import { type Command, Option } from "commander";
import { wholeFlag } from "../flag-values.ts";
import { type Flag, recordFlags } from "../lab/command-line.ts";
import { simulationRows } from "../lab/csv.ts";
import { deliver } from "../lab/deliver.ts";
import { addDeckOptions, addLabOptions, type Job, type LabOptions, prepareJob } from "../lab/options.ts";
import { watchedRun } from "../lab/watch.ts";
import { tell } from "../terminal.ts";
import { describeMatch } from "./one-match.ts";
import { summaryText } from "./text.ts";

interface SimOptions extends LabOptions {
  readonly match?: number;
  readonly save?: string;
}

/** The seeds of deals are numbered in 32 bits. */
const MAX_MATCH_INDEX = 0xffffffff;

async function playOne({ game, plan, outputs }: Job, index: number, { save, json = false }: SimOptions): Promise<void> {
  try {
    noteMatch(index);
    const played = new Batch(game, plan).playMatch(index);
    if (save !== undefined) {
      const names = played.bots.map((bot, seat) => `${bot} ${seat}`);
      tell(`Saved the replay as ${await outputs.write("--save", writeReplay(played.table, names))}.`);
    }
    process.stdout.write(`${describeMatch(game, plan, index, played, json)}\n`);
  } catch (error) {
    // Whoever plays the one match is looking for the fault, and wants the stack.
    if (error instanceof MatchError && error.cause instanceof Error)
      throw new Error(`${error.message}\n${error.cause.stack}`);
    throw error;
  }
}

async function sim(gameName: string | undefined, options: SimOptions, flags: readonly Flag[]): Promise<void> {
  if (options.save !== undefined && options.match === undefined) {
    throw new InputError("--save writes the replay of one match. Say which with --match N.");
  }
  const job = await prepareJob(gameName, options, flags, { outputs: { "--save": options.save } });
  if (options.match !== undefined) return playOne(job, options.match, options);
  const simulation = await watchedRun(job, 1, (runner, run) => runSimulation(job, runner, run));
  await deliver(job, {
    command: "sim",
    data: simulation,
    gated: simulation,
    text: (page) => summaryText(job.game, simulation, page),
    rows: () => simulationRows(simulation),
    report: ({ simulationReport }, meta) => simulationReport(simulation, meta),
  });
}

export function registerSim(program: Command): void {
  const command = program.command("sim").description("play seeded bot matches and report on balance");
  addDeckOptions(addLabOptions(command, `how many matches (default: ${DEFAULT_GAMES})`))
    .addOption(
      new Option("--match <N>", "play only this match of the run, from 0")
        .argParser(wholeFlag("--match", 0, MAX_MATCH_INDEX))
        .conflicts(["confirm", "csv", "report", "gate", "settle"]),
    )
    .option("--save <FILE>", "with --match, write its replay");
  const flags = recordFlags(command);
  command.action((gameName: string | undefined, options: SimOptions) => sim(gameName, options, flags));
}
