import { type Game, InputError, writeReplay } from "@deckwright/engine";
import {
  Batch,
  bandOf,
  createPlan,
  dealsFor,
  MAX_BAND,
  MAX_GAMES,
  MatchError,
  type Plan,
  type Run,
  rotationsOf,
  summarise,
} from "@deckwright/lab";
import { everyCore, MAX_THREADS } from "@deckwright/runners";
import type { Command } from "commander";
import picocolors from "picocolors";
import { ExitStatus } from "../exit-status.ts";
import { listFlag, numberFlag, wholeFlag } from "../flag-values.ts";
import { addMatchOptions, type MatchOptions, resolveMatchOptions } from "../match-options.ts";
import { DEFAULT_GAMES, runOnThreads, toSimulation } from "../simulate.ts";
import { tell, wantsColour } from "../terminal.ts";
import { writeOutput } from "../write-output.ts";
import { failureMessage } from "./failure.ts";
import { counted, grouped, matches } from "../lab/format.ts";
import { describeMatch } from "./one-match.ts";
import { ProgressBar } from "../lab/progress.ts";
import { summaryText } from "./text.ts";

interface SimOptions extends MatchOptions {
  readonly games: number;
  readonly deck?: string[];
  readonly workers?: number;
  readonly band?: number;
  readonly json?: boolean;
  readonly match?: number;
  readonly save?: string;
}

/** The seeds of deals are numbered in 32 bits. */
const MAX_MATCH_INDEX = 0xffffffff;

/** Runs the plan with a progress bar, until it is done or Ctrl-C is pressed. */
async function runWatched(game: Game, plan: Plan, { games, workers = everyCore() }: SimOptions): Promise<Run> {
  const deals = dealsFor(plan, games);
  const total = deals * rotationsOf(plan);
  const threads = Math.min(workers, deals);
  const interrupt = new AbortController();
  const onInterrupt = (): void => interrupt.abort();
  process.on("SIGINT", onInterrupt);
  const rounded = total === games ? "" : ` (${grouped(games)} rounded up, so that the seats are shared evenly)`;
  tell(`Playing ${matches(total)}${rounded} on ${counted(threads, "thread")}.`);
  const progress = new ProgressBar(process.stderr);
  let played = 0;
  const onProgress = (done: number): void => {
    played = done;
    progress.update(done, total);
  };
  onProgress(0);
  const run = await runOnThreads(game, plan, threads, { games, signal: interrupt.signal, onProgress }).finally(() =>
    progress.clear(),
  );
  // One Ctrl-C can arrive twice, from the terminal and from a package manager. The second must not cut off the results.
  if (!interrupt.signal.aborted) process.off("SIGINT", onInterrupt);
  const seconds = progress.elapsedMs / 1000;
  tell(`Played ${matches(played)} in ${grouped(seconds, 1)} s (${grouped(played / seconds)} a second).`);
  return run;
}

async function runAndReport(game: Game, plan: Plan, options: SimOptions): Promise<string> {
  const run = await runWatched(game, plan, options);
  if (run.partial) process.exitCode = ExitStatus.interrupted;
  const summary = summarise(game, plan, run, bandOf(game, options.band));
  if (options.json) return JSON.stringify(toSimulation(summary), null, 2);
  return summaryText(game, summary, picocolors.createColors(wantsColour(process.stdout)));
}

async function playOne(game: Game, plan: Plan, index: number, { save, json = false }: SimOptions): Promise<string> {
  const played = new Batch(game, plan).playMatch(index);
  if (save !== undefined) {
    const names = played.bots.map((bot, seat) => `${bot} ${seat}`);
    await writeOutput(save, writeReplay(played.table, names));
    tell(`Saved the replay as ${save}.`);
  }
  return describeMatch(game, plan, index, played, json);
}

async function sim(gameName: string | undefined, options: SimOptions): Promise<void> {
  if (options.save !== undefined && options.match === undefined) {
    throw new InputError("--save writes the replay of one match. Say which with --match N.");
  }
  const { game, rules, seed, botNames } = await resolveMatchOptions(gameName, options);
  const plan = createPlan(game, rules, { seed, bots: botNames, deck: options.deck });
  try {
    const results =
      options.match === undefined
        ? await runAndReport(game, plan, options)
        : await playOne(game, plan, options.match, options);
    process.stdout.write(`${results}\n`);
  } catch (error) {
    if (!(error instanceof MatchError)) throw error;
    // Whoever plays the one match is looking for the fault, and wants the stack.
    if (error.cause instanceof Error) throw new Error(`${error.message}\n${error.cause.stack}`);
    throw new Error(failureMessage(error, gameName ?? game.name, options));
  }
}

export function registerSim(program: Command): void {
  addMatchOptions(program.command("sim").description("play seeded bot matches and report on balance"))
    .option("--games <N>", "how many matches", wholeFlag("--games", 1, MAX_GAMES), DEFAULT_GAMES)
    .option("--deck <A,B,…>", "card IDs: one deck to try against random ones", listFlag("--deck"))
    .option("--workers <N>", "threads (default: every core)", wholeFlag("--workers", 1, MAX_THREADS))
    .option("--band <POINTS>", "how far from even still counts as fair", numberFlag("--band", 0, MAX_BAND))
    .option("--json", "print the results as JSON")
    .option("--match <N>", "play only this match of the run, from 0", wholeFlag("--match", 0, MAX_MATCH_INDEX))
    .option("--save <FILE>", "with --match, write its replay")
    .action(sim);
}
