import { InputError } from "@deckwright/engine";
import {
  coverageOf,
  DEFAULT_TUNE_ROUNDS,
  type Flag,
  MAX_TUNE_ROUNDS,
  matches,
  runTuning,
  type TuneProgress,
  type TuningResult,
  tuningFindings,
} from "@deckwright/lab";
import { editSheet, startingSheet } from "@deckwright/sheets";
import type { Command } from "commander";
import { listFlag, numberFlag, wholeFlag } from "../flag-values.ts";
import { recordFlags } from "../lab/command-line.ts";
import { tuningRows } from "../lab/csv.ts";
import { deliver, save } from "../lab/deliver.ts";
import { addLabOptions, type Job, type LabOptions, prepareJob } from "../lab/options.ts";
import { watched } from "../lab/watch.ts";
import { note } from "../terminal.ts";

interface TuneFlags extends LabOptions {
  readonly out?: string;
  readonly columns?: readonly string[];
  readonly maxStep?: number;
  readonly lock?: readonly string[];
  readonly rounds?: number;
}

const MAX_STEP = 1_000_000;

/** `earlier` is the stage before. The first round starts with a short run, to learn how long the rest must be. */
function stageLabel({ stage, round, total }: TuneProgress, earlier?: TuneProgress): string {
  const isRepeat = earlier?.stage === stage && earlier.round === round;
  const sized = (label: string): string => `${label}: ${matches(total)}.`;
  return {
    search: sized(`Round ${round}${isRepeat ? ", more closely" : ""}`),
    decks: "Looking for combos and dominant decks.",
    probe: "Trying which way each number helps.",
    deckCheck: "Checking the edits in built decks.",
    confirm: sized("Checking on fresh deals"),
    secondBot: sized("Trying the second bot"),
  }[stage];
}

function tuneWatched(job: Job, { lock, columns, maxStep, games, rounds }: TuneFlags): Promise<TuningResult> {
  return watched(job, async ({ runner, signal, progress, tellPace }) => {
    let latest: TuneProgress | undefined;
    const onProgress = (now: TuneProgress): void => {
      if (latest === undefined || stageLabel(now) !== stageLabel(latest)) progress.stage(stageLabel(now, latest));
      latest = now;
      progress.update(now.done, now.total);
    };
    const tuning = await runTuning(job, runner, {
      lock,
      columns,
      maxStep,
      settle: job.settle,
      games,
      rounds,
      signal,
      onProgress,
    });
    tellPace(tuning.games);
    return tuning;
  });
}

async function tune(gameName: string | undefined, options: TuneFlags, flags: readonly Flag[]): Promise<void> {
  const { out } = options;
  if (out === undefined) throw new InputError("Say where to write the new sheet, with --out FILE.");
  const job = await prepareJob(gameName, options, flags, { outputs: { "--out": out } });
  const { game } = job;
  if (game.cards === undefined) throw new InputError(`${game.name} has no cards to tune.`);
  const sheet = job.sheet ?? startingSheet(game);
  if (sheet === undefined) throw new InputError(`${game.name} has no sheet to edit. Give one with --cards.`);
  // A sheet that cannot be written in this format is refused before the search, not after it.
  await editSheet(sheet, [], out);
  const tuning = await tuneWatched(job, options);
  // A search that was stopped before it found anything has only the input to give.
  const isWorthWriting = tuning.comparison !== null || tuning.edits.length > 0;
  const file = { flag: "--out", what: "new sheet", partial: tuning.partial } as const;
  const written = isWorthWriting ? await save(job, file, () => editSheet(sheet, tuning.edits, out, note)) : null;
  await deliver(job, {
    command: "tune",
    data: tuning,
    gated: tuning.comparison?.after ?? null,
    findings: tuningFindings(game, tuning, coverageOf(game, job.plan)),
    footer: written === null ? "No sheet was written." : `The new sheet is ${written}`,
    rows: () => tuningRows(tuning),
  });
}

function lockFlag(text: string, earlier: readonly string[] = []): string[] {
  return [...new Set([...earlier, ...listFlag("--lock")(text)])];
}

export function registerTune(program: Command): void {
  const command = program.command("tune").description("find small edits that balance a set, and write the new sheet");
  addLabOptions(
    command,
    "matches in each round; with too few it edits by luck (default: as many as the band calls for)",
    "the second bot, which plays the tuned set (default: random)",
  )
    .option("--out <FILE>", "where to write the new sheet (required)")
    .option(
      "--columns <A,B>",
      "the only columns to edit; effects means the numbers in abilities",
      listFlag("--columns"),
    )
    .option("--max-step <N>", "the furthest that any number may move", numberFlag("--max-step", 0.01, MAX_STEP))
    .option("--lock <ID>", "spare a card; may be a list, or repeated", lockFlag)
    .option(
      "--rounds <N>",
      `the most rounds of search (default: ${DEFAULT_TUNE_ROUNDS})`,
      wholeFlag("--rounds", 2, MAX_TUNE_ROUNDS),
    );
  const flags = recordFlags(command);
  command.action((gameName: string | undefined, options: TuneFlags) => tune(gameName, options, flags));
}
