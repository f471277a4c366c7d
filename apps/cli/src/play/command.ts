import { randomBytes } from "node:crypto";
import { constants } from "node:os";
import { clash, deal, InputError, printable, Seed } from "@deckwright/engine";
import { createPlan, seatBots } from "@deckwright/lab";
import type { Command } from "commander";
import picocolors from "picocolors";
import { addMatchOptions, type MatchOptions, resolveMatchOptions } from "../match-options.ts";
import { tell, wantsColour } from "../terminal.ts";
import { printGauges } from "./clash/plain.ts";
import { playOnScreen } from "./clash/session.ts";
import { type ClashSetup, startSitting } from "./clash/sitting.ts";
import { outcomeText } from "./clash/wording.ts";
import { fastClock, realClock } from "./clock.ts";
import { hasTerminal, TerminalScreen } from "./screen.ts";

interface PlayOptions extends MatchOptions {
  readonly watch?: boolean;
  readonly fast?: boolean;
}

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
/** A shell reports a signal as its number plus this: 130 for Ctrl-C. */
const SIGNAL_STATUS = 128;

/** Shared flags that mean something a little different here. */
const OWN_HELP: Readonly<Record<string, string>> = {
  "--seed": "the same seed gives the same deal (default: a fresh one on screen, otherwise 1)",
  "--bots": "your opponent, or with --watch the two bots (default: greedy)",
};

function print(line: string): void {
  process.stdout.write(`${line}\n`);
}

/** Turns signals into an orderly stop, so that the terminal is restored and the seed is shown. */
function listenForStop(): { signal: AbortSignal; interrupt(): void } {
  const controller = new AbortController();
  const stop = (name: (typeof STOP_SIGNALS)[number]): void => {
    process.exitCode = SIGNAL_STATUS + constants.signals[name];
    controller.abort();
  };
  for (const name of STOP_SIGNALS) process.on(name, stop);
  return { signal: controller.signal, interrupt: () => stop("SIGINT") };
}

async function play(gameName: string | undefined, options: PlayOptions): Promise<void> {
  const onScreen = hasTerminal() && !options.fast;
  const chosenSeed = options.seed ?? (onScreen ? randomBytes(4).toString("hex") : undefined);
  const { game, rules, seed, botNames } = await resolveMatchOptions(gameName, { ...options, seed: chosenSeed });
  if (game !== clash) throw new InputError(`${game.name} has no terminal screen. Try: deckwright sim ${game.name}`);
  if (!options.watch && botNames.length > 1) {
    throw new InputError("You take one of the two seats, so name one bot, or add --watch to see two bots play.");
  }
  const bots = seatBots(game, rules, createPlan(game, rules, { seed, bots: botNames }).bots);
  const setup = deal(game, rules, Seed.from(seed).child(0)) as ClashSetup;
  const sitting = startSitting(setup, options.watch ? bots : [null, bots[1]]);
  const { signal, interrupt } = listenForStop();
  try {
    if (onScreen) {
      const screen = new TerminalScreen(process.stdin, process.stdout, interrupt);
      const colours = picocolors.createColors(wantsColour(process.stdout));
      (await playOnScreen(sitting, { screen, colours, clock: realClock, signal })).forEach(print);
    } else {
      if (!options.watch) tell("note: No keys are read here, so your seat lays no cards. Add --watch for two bots.");
      await printGauges(sitting, { print, clock: options.fast ? fastClock() : realClock, signal });
    }
    print(outcomeText(sitting));
  } finally {
    // A bot that throws is found again by the seed.
    print(`Seed: ${printable(seed)} (give it to --seed for the same deal)`);
  }
}

export function registerPlay(program: Command): void {
  const command = addMatchOptions(program.command("play").description("play in the terminal, or watch bots"))
    .option("--watch", "show two bots")
    .option("--fast", "print plain gauge lines without waiting for real time")
    .action(play);
  for (const option of command.options) option.description = OWN_HELP[option.long ?? ""] ?? option.description;
}
