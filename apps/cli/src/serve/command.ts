import { InputError } from "@deckwright/engine";
import { type Command, Option } from "commander";
import { listFlag, pairsFlag, redisOption, wholeFlag } from "../flag-values.ts";
import type { ServeOptions } from "./run.ts";

const MAX_PORT = 65_535;

/** A flag that the environment can give too: `--log-level` is DECKWRIGHT_LOG_LEVEL. */
function setting(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.env(`DECKWRIGHT_${option.name().replaceAll("-", "_").toUpperCase()}`);
}

/** An empty host would mean every address. */
function textFlag(flag: string): (text: string) => string {
  return (text: string): string => {
    if (text.trim() === "") throw new InputError(`${flag} cannot be empty.`);
    return text;
  };
}

function repeatedList(flag: string): (text: string, earlier?: string[]) => string[] {
  return (text: string, earlier: string[] = []): string[] => [...earlier, ...listFlag(flag)(text)];
}

export function registerServe(program: Command): void {
  const command = program
    .command("serve")
    .description("serve the games and the lab to browsers, and the GraphQL API")
    .argument("[GAME_MODULES...]", "paths of your own games, to host beside the built-in ones (env: DECKWRIGHT_GAMES)")
    .option("--limit <NAME=N>", "change a limit; may be repeated (env: DECKWRIGHT_LIMIT_NAME)", pairsFlag("--limit"))
    // Loaded only now, so that the other commands start without it.
    .action(async (modules: string[], options: ServeOptions) => (await import("./run.ts")).serve(modules, options));
  for (const option of [
    setting("--port <N>", "0 for any free port")
      .argParser(wholeFlag("--port", 0, MAX_PORT))
      .default(4000),
    setting("--host <ADDRESS>", "0.0.0.0 lets other machines in").argParser(textFlag("--host")).default("127.0.0.1"),
    setting("--db <FILE>", "the SQLite database").argParser(textFlag("--db")).default("deckwright.db"),
    setting("--cards <[GAME=]FILE>", "a card set to offer; may be repeated. A game's first is its default").argParser(
      repeatedList("--cards"),
    ),
    setting("--bot <[GAME=]FILE>", "a bot to offer, in one game or in all; may be repeated").argParser(
      repeatedList("--bot"),
    ),
    setting("--origins <A,B>", "whose pages may call the server, or * (default: localhost on any port)").argParser(
      listFlag("--origins"),
    ),
    setting("--trust-proxy <A,B>", "proxies whose X-Forwarded-For is believed").argParser(listFlag("--trust-proxy")),
    setting("--contact <TEXT>", "how to reach you, for the privacy page").argParser(textFlag("--contact")),
    setting("--android-package <NAME>", "the Android app that assetlinks.json vouches for"),
    setting("--android-fingerprints <A,B>", "the SHA-256 fingerprints of its signing certificates").argParser(
      listFlag("--android-fingerprints"),
    ),
    redisOption("play simulations on the workers that share this Redis"),
    setting("--log-level <LEVEL>", "the least to log").choices(["info", "warn", "error", "silent"]).default("info"),
  ]) {
    command.addOption(option);
  }
}
