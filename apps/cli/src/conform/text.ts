import { type CheckReport, type ConformanceReport, printable, quote } from "@deckwright/engine";
import { alignColumns } from "@deckwright/report/text";

const WORDS = { passed: "pass", failed: "FAIL", skipped: "skip" } as const;

function detailsOf(check: CheckReport): string[] {
  if (check.status === "passed") return [];
  if (check.status === "skipped") return [check.reason];
  const { message, seed, players, match, step } = check;
  return [message, `Seed ${quote(seed)}, ${players} players, match ${match}, step ${step}.`];
}

export function conformanceText({ game, players, games, checks }: ConformanceReport): string {
  const rows = alignColumns(
    checks.map((check) => [
      WORDS[check.status],
      check.name,
      check.claim,
      check.status === "passed" ? `${check.cases.toLocaleString("en-US")} cases` : "",
    ]),
    ["left", "left", "left", "right"],
  );
  const counts = Object.keys(WORDS).map((status) => `${checks.filter((c) => c.status === status).length} ${status}`);
  const lines = [
    `${game}: ${games} ${games === 1 ? "match" : "matches"} of random play with ${players.join(", ")} players`,
    "",
    ...checks.flatMap((check, i) => [rows[i].trimEnd(), ...detailsOf(check).map((line) => `      ${line}`)]),
    "",
    `${counts.join(", ")}.`,
  ];
  return `${lines.map(printable).join("\n")}\n`;
}
