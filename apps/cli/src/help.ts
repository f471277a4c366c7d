// The shape of --help: commands and flags under headings, examples, and a game's settings and bots.
import { botNames, type Game, games } from "@deckwright/engine";
import { alignColumns, wrap } from "@deckwright/report/text";
import { type Command, Help } from "commander";

/** The names under each heading, in the order in which the headings are shown. */
type Groups = Readonly<Record<string, string>>;

const COMMAND_GROUPS: Groups = {
  "Design a set:": "check export sim compare explain meta tune",
  "Play:": "play replay serve",
  "Build games and bots:": "conform ladder env",
  "Share the work:": "worker",
};

/** A command's own flags come before these. */
const FLAG_GROUPS: Groups = {
  "The cards:": "cards sheet column ignore-column keyword lenient",
  "The match:": "preset set players seed bots",
  "Threads and machines:": "workers redis",
  "Output:": "json csv report force",
  "Flags in a file:": "config no-config",
};

const EXAMPLES: Readonly<Record<string, readonly string[] | undefined>> = {
  deckwright: ["export duel --out cards.csv", "sim --cards cards.csv --report balance.html", "play duel", "serve"],
  check: ["check --cards cards.csv", "check duel --cards cards.xlsx --column cost=Price"],
  export: ["export duel --out cards.xlsx"],
  sim: ["sim duel --games 10000", "sim --cards cards.csv --preset modern --settle --report balance.html"],
  compare: ["compare duel --change wolf.health=6", "compare --cards old.csv --to-cards new.csv"],
  explain: ["explain duel --card wolf"],
  meta: ["meta --cards cards.csv --out decks.csv"],
  tune: ["tune --cards cards.csv --out tuned.csv --band 3 --max-step 1"],
  play: ["play duel --preset modern --bots random", "play fish --bots human,human"],
  replay: ["replay match.json --watch"],
  serve: ["serve ./my-game.ts --cards duel=spring.csv --port 8080"],
  conform: ["conform ./my-game.ts"],
  ladder: ["ladder duel --bots greedy,random,./my-bot.ts"],
};

const WIDTH = 80;

const headingOf = (groups: Groups, name: string): string | undefined =>
  Object.keys(groups).find((heading) => groups[heading].split(" ").includes(name));

function section(heading: string, rows: readonly (readonly [term: string, meaning: string])[]): string[] {
  if (rows.length === 0) return [];
  const terms = alignColumns(
    rows.map(([term]) => [`  ${term}  `]),
    ["left"],
  );
  const indent = " ".repeat(terms[0].length);
  const lines = rows.flatMap(([, meaning], row) =>
    wrap(meaning.split(" "), WIDTH - indent.length).map((line, i) => (i === 0 ? terms[row] : indent) + line),
  );
  return ["", heading, ...lines];
}

function gameLines(game: Game): string[] {
  const settings = Object.entries(game.settings ?? {});
  const presets = Object.entries(game.presets ?? {});
  const pairs = (values: object): string =>
    Object.entries(values)
      .map((pair) => pair.join("="))
      .join(" ");
  return [
    ...section(
      `Settings of ${game.name}, with their defaults:`,
      settings.map(([key, setting]) => [`${key}=${setting.default}`, setting.about]),
    ),
    ...section(
      "Presets:",
      presets.map(([name, values]) => [name, pairs(values)]),
    ),
    "",
    `Bots: ${botNames(game).join(", ")}`,
  ];
}

const takesSettings = ({ options }: Command): boolean => options.some((option) => option.name() === "set");

function closingLines(command: Command): string[] {
  const examples = EXAMPLES[command.name()]?.map((example) => `  deckwright ${example}`);
  const lines = examples === undefined ? [] : ["", "Examples:", ...examples];
  if (!takesSettings(command)) return lines;
  const game = games.find(({ name }) => name === command.args[0]);
  if (game !== undefined) return [...gameLines(game), ...lines];
  return [...lines, "", `For a game's settings, presets and bots: deckwright ${command.name()} GAME --help`];
}

/** Commander would put the groups in the order in which their first members were added. */
function groupItems<T extends Command | Command["options"][number]>(
  all: T[],
  visible: T[],
  groupOf: (item: T) => string,
): Map<string, T[]> {
  const order = ["Options:", ...Object.keys({ ...COMMAND_GROUPS, ...FLAG_GROUPS }), "Help:"];
  const groups = [...new Help().groupItems(all, visible, groupOf)];
  return new Map(groups.sort(([a], [b]) => order.indexOf(a) - order.indexOf(b)));
}

/** Call it once the commands have all their flags. */
export function arrangeHelp(program: Command): void {
  program.commandsGroup("Help:").helpCommand(true);
  for (const command of [program, ...program.commands]) {
    command
      .configureHelp({ groupItems, subcommandTerm: (each) => each.name() })
      .addHelpText("after", () => closingLines(command).join("\n"));
    command.helpGroup(headingOf(COMMAND_GROUPS, command.name()) ?? "Help:");
    if (!takesSettings(command)) continue;
    for (const option of command.options) option.helpGroup(headingOf(FLAG_GROUPS, option.name()) ?? "Options:");
  }
}
