import {
  type CheckReport,
  type ConformanceReport,
  checkGame,
  DEFAULT_CHECKED_MATCHES,
  findBot,
  MAX_CHECKED_MATCHES,
  printable,
  quote,
} from "@deckwright/engine";
import { grouped, matches } from "@deckwright/lab";
import { alignColumns } from "@deckwright/report/text";
import { noteMatch } from "@deckwright/runners";
import type { Command } from "commander";
import { wholeFlag } from "../flag-values.ts";
import { addMatchOptions, type MatchOptions, resolveMatchOptions } from "../match-options.ts";
import { ExitStatus } from "../terminal.ts";

const WORDS = { passed: "pass", failed: "FAIL", skipped: "skip" } as const;

function detailsOf(check: CheckReport): string[] {
  if (check.status === "passed") return [];
  if (check.status === "skipped") return [check.reason];
  const { message, seed, players, match, step } = check;
  return [message, `Seed ${quote(seed)}, ${players} players, match ${match}, step ${step}.`];
}

function conformanceText({ game, players, games, checks }: ConformanceReport): string {
  const rows = alignColumns(
    checks.map((check) => [
      WORDS[check.status],
      check.name,
      check.claim,
      check.status === "passed" ? `${grouped(check.cases)} cases` : "",
    ]),
    ["left", "left", "left", "right"],
  );
  const counts = Object.keys(WORDS).map((status) => `${checks.filter((c) => c.status === status).length} ${status}`);
  const lines = [
    `${game}: ${matches(games)} of random play with ${players.join(", ")} players`,
    "",
    ...checks.flatMap((check, i) => [rows[i].trimEnd(), ...detailsOf(check).map((line) => `      ${line}`)]),
    "",
    `${counts.join(", ")}.`,
  ];
  return `${lines.map(printable).join("\n")}\n`;
}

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
