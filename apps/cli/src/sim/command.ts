import { type Game, InputError, printable, toHex, writeReplay } from "@deckwright/engine";
import {
  Batch,
  DEFAULT_GAMES,
  type Flag,
  grouped,
  MatchError,
  matchLength,
  type Plan,
  type PlayedMatch,
  RELEASE,
  runSimulation,
  simulationFindings,
} from "@deckwright/lab";
import { noteMatch } from "@deckwright/runners";
import { type Command, Option } from "commander";
import { wholeFlag } from "../flag-values.ts";
import { recordFlags } from "../lab/command-line.ts";
import { simulationRows } from "../lab/csv.ts";
import { deliver } from "../lab/deliver.ts";
import { addDeckOptions, addLabOptions, type Job, type LabOptions, prepareJob } from "../lab/options.ts";
import { watchedRun } from "../lab/watch.ts";
import { tell } from "../terminal.ts";

/** How one match of a run went. */
function describeMatch(game: Game, plan: Plan, index: number, played: PlayedMatch, asJson: boolean): string {
  const { bots, decks, result, hash } = played;
  const { winners, length, ending } = result;
  const seats = bots.map((bot, seat) => ({ bot, deck: decks[seat]?.map((card) => plan.rules.cards[card].id) }));
  const measures = (game.measures ?? []).map(({ key, label, scale }, i) => ({
    key,
    label,
    value: Number(((result.measures?.[i] ?? 0) / scale).toFixed(6)),
  }));
  if (asJson) {
    const run = { format: 1, release: RELEASE, game: plan.game, seed: plan.seed, settings: plan.rules.settings };
    return JSON.stringify(
      { ...run, match: index, seats, winners, length, ending, measures, hash: toHex(hash) },
      null,
      2,
    );
  }
  const outcome = winners.length === 1 ? `Seat ${winners[0]} won` : `Seats ${winners.join(" and ")} drew`;
  const cause = ending === undefined ? "" : `, decided by ${game.endings?.[ending].label}`;
  // As in a run, a count of problems is shown only if there are some.
  const shown = measures.filter(({ value }, i) => value !== 0 || game.measures?.[i].warning === undefined);
  return [
    `${plan.game}: match ${index}, seed ${plan.seed}`,
    ...seats.map(({ bot, deck }, seat) => `Seat ${seat}: ${bot}${deck ? ` with ${deck.join(",")}` : ""}`),
    `${outcome} after ${matchLength(game, length)}${cause}.`,
    ...shown.map(({ label, value }) => `${label}: ${grouped(value, 2)}`),
    `Final hash: ${toHex(hash)}`,
  ]
    .map(printable)
    .join("\n");
}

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
    findings: simulationFindings(job.game, simulation),
    rows: () => simulationRows(simulation),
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
