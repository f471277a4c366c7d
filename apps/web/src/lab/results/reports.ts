// Each kind of result as a report: for the screen in a player's words, and for a file with the command that repeats it.

import type { Game } from "@deckwright/engine";
import {
  commandLine,
  type Explanation,
  explanationFindings,
  type Findings,
  type Flag,
  type GameFacts,
  type Meta,
  metaFindings,
  type Summary,
  simulationFindings,
  type Term,
  type Tuning,
  tuningFindings,
} from "@deckwright/lab";
import { type ReportBody, reportBody } from "@deckwright/report";
import { seatNamed } from "../../session/seats.ts";
import { inWords, keyTitle } from "../../ui/plain-words.ts";
import type { Fields, Finding, Version } from "../work.ts";

export interface Kind<T> {
  readonly command: string;
  /** For a file's name. */
  readonly noun: string;
  findings(game: GameFacts, value: T): Findings;
  flags(value: T, fields: Fields): Flag[];
}

const typedFlag = (name: string, text: string): Flag[] =>
  text.trim() === "" ? [] : [[name, text.replace(/[, ]/g, "")]];

export const SIMULATION: Kind<Summary> = {
  command: "sim",
  noun: "report",
  findings: simulationFindings,
  flags: ({ games, partial }, { settle }) => (settle && !partial ? [["--settle"]] : [["--games", String(games)]]),
};

export const TUNING: Kind<Tuning> = {
  command: "tune",
  noun: "tuning",
  findings: tuningFindings,
  flags: ({ locked }, { rounds, roundGames, columns, maxStep }) => [
    ...locked.map((id): Flag => ["--lock", id]),
    ...typedFlag("--rounds", rounds),
    ...typedFlag("--games", roundGames),
    ...(columns === null ? [] : [["--columns", columns.join(",")] as const]),
    ...typedFlag("--max-step", maxStep.replace(",", ".")),
  ],
};

export const META: Kind<Meta> = {
  command: "meta",
  noun: "decks",
  findings: metaFindings,
  flags: (_, { metaGames }) => typedFlag("--games", metaGames),
};

export const EXPLANATION: Kind<Explanation> = {
  command: "explain",
  noun: "explanation",
  findings: explanationFindings,
  flags: (value, { explainGames }) => [
    ...("id" in value ? [["--card", value.id] as const] : []),
    ...typedFlag("--games", explainGames),
  ],
};

/** A copy with all its text changed. `key` is the property that the text, or its list, stands under. */
function reworded<T>(value: T, reword: (text: string, key: string) => string, key = ""): T {
  if (typeof value === "string") return reword(value, key) as T;
  if (Array.isArray(value)) return value.map((item) => reworded(item, reword, key)) as T;
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, reworded(item, reword, key)])) as T;
}

export function screenFindings<T>(kind: Kind<T>, game: Game, value: T): Findings {
  // Before they are put into sentences, where a bot could not be told from the word "random".
  const titled = reworded(value, (text, key) => (key === "lineup" || key === "bot" ? seatNamed(text).name : text));
  const findings = kind.findings({ ...game, seatName: (seat) => `Player ${seat + 1}` }, titled);
  return reworded(findings, (text) => inWords(game, text));
}

export function screenReport<T>(
  kind: Kind<T>,
  game: Game,
  { value, fields, release }: Omit<Finding<T>, keyof Version>,
): ReportBody {
  const findings = screenFindings(kind, game, value);
  const changes = Object.entries(fields.settings).map(([key, typed]) => `${keyTitle(key)}: ${typed}`);
  const rules: Term = ["Rules", changes.join(". ") || "The usual ones"];
  return reportBody({ ...findings, settings: "", provenance: [rules, ...findings.provenance] }, { release });
}

const pairs = (flag: string, values: Readonly<Record<string, string>> = {}): Flag[] =>
  Object.entries(values).map(([key, value]) => [flag, `${key}=${value}`]);

/** `sheetName` is of the sheet as it was for this run. */
export function fileReport<T>(
  kind: Kind<T>,
  game: Game,
  finding: Finding<T>,
  sheetName: string,
  isStale: boolean,
): ReportBody {
  const { value, fields, options, release } = finding;
  const { column, ignoreColumn = [], keyword, sheet, lenient } = options;
  const flags: (Flag | false)[] = [
    ["--cards", sheetName],
    sheet !== undefined && ["--sheet", sheet],
    ...pairs("--column", column),
    ...ignoreColumn.map((name): Flag => ["--ignore-column", name]),
    ...pairs("--keyword", keyword),
    lenient === true && ["--lenient"],
    ...pairs("--set", fields.settings),
    fields.players !== game.players.min && ["--players", String(fields.players)],
    ["--bots", fields.bot],
    ["--seed", fields.seed],
    ...kind.flags(value, fields),
  ];
  const command = commandLine(
    kind.command,
    game.name,
    flags.filter((flag) => flag !== false),
  );
  const findings = kind.findings(game, value);
  const warning = `This report is out of date: the cards, rules or bot were changed after the run. It is of ${sheetName}, under the settings at its end.`;
  const stale = { title: `${findings.title} (out of date)`, warnings: [warning, ...findings.warnings] };
  return reportBody({ ...findings, ...(isStale && stale) }, { command, release });
}
