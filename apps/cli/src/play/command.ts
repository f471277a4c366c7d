import { randomBytes } from "node:crypto";
import {
  type Bot,
  findBot,
  type Game,
  InputError,
  type Profile,
  printable,
  Table,
  writeReplay,
  YOU,
} from "@deckwright/engine";
import { createPlan } from "@deckwright/lab";
import { nameModules } from "@deckwright/runners";
import type { Command } from "commander";
import { listFlag } from "../flag-values.ts";
import { addMatchOptions, type MatchOptions, matchInputs, resolveMatchOptions } from "../match-options.ts";
import { forceOption, Outputs } from "../outputs.ts";
import { chooseGame } from "../sheet-options.ts";
import { listenForStop } from "../terminal.ts";
import { clockFor, liveMatch } from "./match.ts";
import { completeProfiles, namedProfiles } from "./profiles.ts";
import { hasTerminal } from "./screen.ts";
import { countSeats, fillSeats, HUMAN } from "./seating.ts";
import { checkShowable, show } from "./show.ts";
import { Dialogue, print } from "./turns/dialogue.ts";

interface PlayOptions extends MatchOptions {
  readonly profiles?: readonly string[];
  readonly watch?: boolean;
  readonly fast?: boolean;
  readonly save?: string;
  readonly force?: boolean;
}

/** Checks the flags, and deals. A null bot is a person's seat. Throws an InputError. */
async function setTable(gameName: string | undefined, options: PlayOptions): Promise<[Table, (Bot | null)[]]> {
  const base = await chooseGame(gameName, options);
  checkShowable(base);
  const named = options.bots?.filter((name) => name !== HUMAN) ?? [];
  const { game, rules, sheet, seed, botNames } = await resolveMatchOptions(gameName ?? base.name, {
    ...options,
    players: countSeats(base, options),
    bots: named.length > 0 ? named : undefined,
    seed: options.seed ?? (hasTerminal() && !options.fast ? randomBytes(4).toString("hex") : undefined),
  });
  // As in a run, random decks leave out the cards that were not read in full.
  const plan = createPlan(game, rules, { seed, bots: botNames, coverage: sheet?.coverage });
  const seats = fillSeats(rules.players, options, plan.bots.slice(0, botNames.length));
  if (game.clock !== undefined && seats.every((name) => name === null)) {
    throw new InputError(
      `${game.name} runs in real time, so one keyboard serves one person. Name a bot for the other seat.`,
    );
  }
  const table = new Table(game, { rules: plan.rules, seed });
  return [table, seats.map((name) => (name === null ? null : findBot(game, name)))];
}

async function namePeople(
  game: Game,
  named: readonly Profile[],
  people: number,
  dialogue: Dialogue,
): Promise<string[]> {
  if (game.clock !== undefined) return [named[0]?.name ?? YOU];
  return (await completeProfiles(named, people, dialogue)).map(({ name }) => name);
}

async function play(gameName: string | undefined, options: PlayOptions): Promise<void> {
  const { save, fast = false, profiles = [] } = options;
  const [table, bots] = await setTable(gameName, options);
  const people = bots.filter((bot) => bot === null).length;
  const named = namedProfiles(profiles, people);
  const outputs = await Outputs.check({ "--save": save }, matchInputs(table.game, options), options.force);
  const stop = listenForStop("SIGHUP");
  const dialogue = new Dialogue(stop);
  const names = await namePeople(table.game, named, people, dialogue);
  const match = liveMatch(table, bots, names, clockFor(table.game, fast));
  try {
    await show(match, { stop, dialogue, fast });
  } catch (error) {
    if (error instanceof Error) nameModules(error, table.game);
    throw error;
  } finally {
    dialogue.close();
    await match.thread?.close();
    // A bot that throws is found again by the seed, or by the moves that led there.
    print([`Seed: ${printable(table.origin.seed)} (give it to --seed for the same deal)`]);
    if (save !== undefined) {
      const path = await outputs.write("--save", writeReplay(table, match.names), table.result() === null);
      print([`Saved the replay to ${printable(path)}`]);
    }
  }
}

export function registerPlay(program: Command): void {
  addMatchOptions(
    program.command("play").description("play in the terminal, or watch bots"),
    `your opponents; or every seat, with "${HUMAN}" for each person (default: greedy)`,
    "the same seed gives the same deal (default: a fresh one on a terminal, otherwise 1)",
  )
    .option("--profiles <A,B>", "the people's profiles, in seat order, such as fox,owl", listFlag("--profiles"))
    .option("--watch", "show bots in every seat")
    .option("--fast", "do not wait between moves; for Clash, print plain gauge lines")
    .option("--save <FILE>", "write a replay, even of a match that is left unfinished")
    .addOption(forceOption())
    .action(play);
}
