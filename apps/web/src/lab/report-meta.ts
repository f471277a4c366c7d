import type { Game } from "@deckwright/engine";
import { commandLine, type Flag } from "@deckwright/lab";
import type { ReportMeta } from "@deckwright/report";
import { downloadName, type Finding, type Source } from "./work.ts";

const pairs = (flag: string, values: Readonly<Record<string, string>> = {}): Flag[] =>
  Object.entries(values).map(([key, value]) => [flag, `${key}=${value}`]);

/** Its command repeats the run on the sheet as it would have been downloaded then. */
export function metaOf(
  command: "sim" | "tune",
  game: Game,
  source: Source,
  { release, typed, fields }: Finding<unknown>,
  own: readonly Flag[],
): ReportMeta {
  const { column, ignoreColumn = [], keyword, sheet, lenient } = source.options;
  const flags: (Flag | false)[] = [
    (source.file !== null || typed.size > 0) && ["--cards", downloadName(source, typed)],
    sheet !== undefined && ["--sheet", sheet],
    ...pairs("--column", column),
    ...ignoreColumn.map((name): Flag => ["--ignore-column", name]),
    ...pairs("--keyword", keyword),
    lenient === true && ["--lenient"],
    ...pairs("--set", fields.settings),
    fields.players !== game.players.min && ["--players", String(fields.players)],
    ["--bots", fields.bot],
    ["--seed", fields.seed],
    ...own,
  ];
  const given = flags.filter((flag) => flag !== false);
  return { command: commandLine(command, game.name, given), release };
}
