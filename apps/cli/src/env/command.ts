import { Environment, InputError, MAX_ENVIRONMENT_MATCHES } from "@deckwright/engine";
import { createPlan } from "@deckwright/lab";
import type { Command } from "commander";
import { wholeFlag } from "../flag-values.ts";
import { addMatchOptions, type MatchOptions, resolveMatchOptions } from "../match-options.ts";
import { tell } from "../terminal.ts";
import { answer, greeting, messagesOf } from "./protocol.ts";

interface EnvFlags extends MatchOptions {
  readonly matches?: number;
  readonly seat?: number;
  readonly selfPlay?: boolean;
  readonly position?: unknown;
  readonly decks?: (string[] | null)[];
}

const MAX_SEAT = 99;

function jsonFlag(flag: string): (text: string) => unknown {
  return (text: string): unknown => {
    try {
      return JSON.parse(text);
    } catch {
      throw new InputError(`${flag} takes JSON.`);
    }
  };
}

async function env(gameName: string | undefined, options: EnvFlags): Promise<void> {
  const { stdin, stdout } = process;
  if (stdout.isTTY) throw new InputError("env is for a program to talk to, such as the package in python/.");
  const { bots = ["random"], selfPlay, decks } = options;
  if (bots.length > 1) throw new InputError("env takes one bot, which plays every seat but the learner's.");
  if (decks !== undefined && !(Array.isArray(decks) && decks.every((deck) => deck === null || Array.isArray(deck)))) {
    throw new InputError("--decks takes a list with, for each seat, a list of card IDs or null.");
  }
  // Whatever a user's game or bot prints would be taken for an answer.
  const write = stdout.write.bind(stdout);
  stdout.write = process.stderr.write.bind(process.stderr);
  const { game, rules, sheet, seed, botNames } = await resolveMatchOptions(gameName, { ...options, bots });
  // As in the lab, random decks leave out the cards that were not read in full.
  const dealt = createPlan(game, rules, { seed, bots: botNames, coverage: sheet?.coverage }).rules;
  const environment = new Environment(game, dealt, { ...options, seed, opponent: selfPlay ? null : botNames[0] });
  const send = (parts: readonly Uint8Array[]): Promise<unknown> =>
    new Promise((resolve) => {
      stdout.cork();
      for (const [i, part] of parts.entries()) write(part, i === parts.length - 1 ? resolve : undefined);
      stdout.uncork();
    });
  await send(greeting(environment));
  for await (const message of messagesOf(stdin)) {
    if (message.kind === "Q") return;
    await send(answer(environment, message));
  }
  tell("The learner has gone without a word, so env ends.");
}

export function registerEnv(program: Command): void {
  const command = program.command("env").description("play many matches for a learner, over standard input and output");
  addMatchOptions(command, "the name or path of the opponent (default: random)")
    .option(
      "--matches <N>",
      "how many to play side by side (default: 1)",
      wholeFlag("--matches", 1, MAX_ENVIRONMENT_MATCHES),
    )
    .option("--self-play", "the learner plays every seat")
    .option("--seat <N>", "the learner's seat (default: each in turn)", wholeFlag("--seat", 0, MAX_SEAT))
    .option("--decks <JSON>", "for each seat, a list of card IDs or null", jsonFlag("--decks"))
    .option("--position <JSON>", "where every episode starts", jsonFlag("--position"))
    .action(env);
}
