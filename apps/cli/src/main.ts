#!/usr/bin/env node
import { isInputError, messageOf } from "@deckwright/engine";
import { RELEASE } from "@deckwright/lab";
import { exitOnStall, type Stall } from "@deckwright/runners";
import { Command, CommanderError } from "commander";
import { registerCheck } from "./check/command.ts";
import { registerCompare } from "./compare/command.ts";
import { addConfig } from "./config.ts";
import { registerConform } from "./conform/command.ts";
import { registerEnv } from "./env/command.ts";
import { registerExplain } from "./explain/command.ts";
import { registerExport } from "./export/command.ts";
import { arrangeHelp } from "./help.ts";
import { registerLadder } from "./ladder/command.ts";
import { registerMeta } from "./meta/command.ts";
import { registerPlay } from "./play/command.ts";
import { registerReplay } from "./replay/command.ts";
import { registerServe } from "./serve/command.ts";
import { registerSim } from "./sim/command.ts";
import { ExitStatus, tell } from "./terminal.ts";
import { registerTune } from "./tune/command.ts";
import { registerWorker } from "./worker/command.ts";

/** They outlive a module's fault, so its calls throw when they take too long, and do not end the process. */
const SERVICES = ["serve", "worker"];

function reportStall({ message, match, call }: Stall): number {
  const line = `error: ${match === undefined ? "" : `Match ${match} failed: `}${message}`;
  // Last, so that it is not lost with a screen that closes at the exit.
  process.on("exit", () => tell(line));
  return call === "loading" ? ExitStatus.badInput : ExitStatus.failed;
}

function createProgram(): Command {
  // Commands inherit these settings, so they come before any is registered.
  const program = new Command("deckwright")
    .description("A deterministic card-battle engine and balance lab")
    .version(RELEASE)
    .exitOverride()
    .configureOutput({ outputError: () => {} })
    .hook("preAction", (_, command) => {
      if (!SERVICES.includes(command.name())) exitOnStall(reportStall);
    });
  registerExport(program);
  registerCheck(program);
  registerSim(program);
  registerCompare(program);
  registerExplain(program);
  registerMeta(program);
  registerTune(program);
  registerPlay(program);
  registerReplay(program);
  registerServe(program);
  registerConform(program);
  registerLadder(program);
  registerEnv(program);
  registerWorker(program);
  addConfig(program);
  arrangeHelp(program);
  return program;
}

function usageMessage({ message }: CommanderError): string {
  const cause = message.replace(/^error: (.)/, (_, first: string) => first.toUpperCase()).replace(/\.?$/, ".");
  const suggested = cause.replace(/\n\((Did you mean .*)\)\.$/, ". $1");
  return suggested === cause ? `${cause} Add --help to see the usage.` : suggested;
}

function reportError(error: unknown): number {
  if (error instanceof CommanderError) {
    if (error.exitCode === 0) return ExitStatus.done;
    // With no command at all, the usage has been printed already.
    if (error.code !== "commander.help") tell(`error: ${usageMessage(error)}`);
    return ExitStatus.badInput;
  }
  tell(`error: ${messageOf(error)}`);
  return isInputError(error) ? ExitStatus.badInput : ExitStatus.failed;
}

/** Package managers pass on the `--` of `pnpm sim -- --games 10`, before or after the command's name. */
function withoutSeparator(args: readonly string[]): string[] {
  return args.filter((arg, index) => arg !== "--" || index > 1);
}

// Stacks then point into users' own files, not into the bundles made of them.
process.setSourceMapsEnabled(true);
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader such as `head` has seen all that it wants.
  process.exit(error.code === "EPIPE" ? (process.exitCode ?? ExitStatus.done) : reportError(error));
});
// Losing the notices is no reason to lose the results.
process.stderr.on("error", () => {});

try {
  await createProgram().parseAsync(withoutSeparator(process.argv.slice(2)), { from: "user" });
} catch (error) {
  process.exitCode = reportError(error);
}
