import { checkGame, DEFAULT_CHECKED_MATCHES, findBot, MAX_CHECKED_MATCHES } from "@deckwright/engine";
import { noteMatch } from "@deckwright/runners";
import type { Command } from "commander";
import { ExitStatus } from "../exit-status.ts";
import { wholeFlag } from "../flag-values.ts";
import { addMatchOptions, type MatchOptions, resolveMatchOptions } from "../match-options.ts";
import { conformanceText } from "./text.ts";

interface ConformOptions extends MatchOptions {
  readonly games?: number;
  readonly json?: boolean;
}

async function conform(gameName: string | undefined, options: ConformOptions): Promise<void> {
  const { game, rules, seed, botNames } = await resolveMatchOptions(gameName, options);
  const report = checkGame(game, {
    players: options.players,
    settings: rules.settings,
    cards: rules.cards,
    seed,
    games: options.games,
    onMatch: noteMatch,
    bots: options.bots && botNames.map((name) => findBot(game, name)),
  });
  process.stdout.write(
    options.json ? `${JSON.stringify({ format: 1, ...report }, null, 2)}\n` : conformanceText(report),
  );
  if (!report.passed) process.exitCode = ExitStatus.failed;
}

export function registerConform(program: Command): void {
  addMatchOptions(program.command("conform").description("check that a game keeps the engine's contract"))
    .option(
      "--games <N>",
      `matches for each number of players (default: ${DEFAULT_CHECKED_MATCHES})`,
      wholeFlag("--games", 1, MAX_CHECKED_MATCHES),
    )
    .option("--json", "print the report as JSON")
    .action(conform);
}
