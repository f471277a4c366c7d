// What meta and explain share: their flags, their progress, and the command that shows one of their matches.
import {
  commandLine,
  type Example,
  type Flag,
  MAX_GAMES,
  type Runner,
  type StageOptions,
  type StageProgress,
  type Watcher,
} from "@deckwright/lab";
import type { Command } from "commander";
import { wholeFlag } from "../flag-values.ts";
import { addMatchOptions } from "../match-options.ts";
import { matchFlags } from "./command-line.ts";
import { addRunOptions, bandOption, type Job } from "./options.ts";
import { watched } from "./watch.ts";

export function addStudyOptions(command: Command, least: number, usual: string): Command {
  addMatchOptions(command, "the name or path of one bot, for every seat (default: greedy)").option(
    "--games <N>",
    `the most matches to play (default: ${usual})`,
    wholeFlag("--games", least, MAX_GAMES),
  );
  return addRunOptions(command.addOption(bandOption()));
}

/** Does the work under one progress bar, and names each stage as it begins. */
export function watchedStudy<T extends { readonly games: number }>(
  job: Job,
  work: (runner: Runner, options: StageOptions) => Promise<T>,
): Promise<T> {
  return watched(job, async ({ runner, signal, progress, tellPace }) => {
    let latest = "";
    const onProgress = ({ stage, done, total }: StageProgress): void => {
      if (stage !== latest) progress.say(`${stage}.`);
      latest = stage;
      progress.update(done, total);
    };
    const result = await work(runner, { games: job.options.games, signal, onProgress });
    tellPace(result.games);
    return result;
  });
}

export function watcherOf({ gameWord, flags }: Job): Watcher {
  return ({ seed, match, deck }: Example): string => {
    const own: Flag[] = [
      ["--seed", seed],
      ["--match", `${match}`],
      ["--deck", deck.map((id) => id.replaceAll(",", "\\,")).join()],
      ["--save", "match.json"],
    ];
    return commandLine("sim", gameWord, [...matchFlags(flags), ...own]);
  };
}
