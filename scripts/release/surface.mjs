// Prints, as JSON, every name that the built package offers: exports, commands, flags and the key paths of results.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const ROOT = new URL("../../", import.meta.url);
const read = (path) => readFileSync(new URL(path, ROOT), "utf8");
const matchesOf = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);

/** Fixed inputs and the random bot, so that which lists are empty does not hang on a set or a bot that may change. */
const RUN = "--bots random --workers 1 --json";
const JSON_COMMANDS = [
  `sim duel --cards lopsided.csv --games 60 --confirm idle ${RUN}`,
  `sim duel --cards lopsided.csv --games 60 --decks decks.csv ${RUN}`,
  `compare duel --cards lopsided.csv --games 20 --decks decks.csv --change c0.cost=5 --to-set health=10 ${RUN}`,
  `tune duel --cards lopsided.csv --games 300 --rounds 2 --lock c1 --out tuned.csv ${RUN}`,
  "check clash --json",
  "check duel --json",
  "conform fish --games 1 --players 2 --json",
];

function writeInputs() {
  const ids = Array.from({ length: 18 }, (_, i) => `c${i}`);
  const cards = ids.map((id, i) => `${id},${id},${i < 2 ? "1,9,9" : "3,1,2"}`);
  const decks = [0, 1, 2].flatMap((deck) => ids.slice(deck, deck + 15).map((id) => `d${deck},${id},2`));
  writeFileSync("lopsided.csv", ["id,name,cost,attack,health", ...cards].join("\n"));
  writeFileSync("decks.csv", ["deck,card,count", ...decks].join("\n"));
}

let runs = 0;

/** Runs the command in this process, which is several times quicker than starting it for each. */
async function outputOf(line) {
  const { write } = process.stdout;
  let output = "";
  process.stdout.write = (text) => {
    output += text;
    return true;
  };
  process.argv = [...process.argv.slice(0, 2), ...line.split(" ")];
  await import(new URL(`dist/cli.js?${runs++}`, ROOT));
  process.stdout.write = write;
  process.exitCode = 0;
  if (output === "") throw new Error(`deckwright ${line} printed nothing.`);
  return output;
}

function keyPaths(value, path = "") {
  if (Array.isArray(value)) return value.flatMap((item) => keyPaths(item, `${path}[]`));
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [`${path}.${key}`, ...keyPaths(inner, `${path}.${key}`)]);
}

async function* exportedNames() {
  const { name, exports } = JSON.parse(read("package.json"));
  for (const [entry, files] of Object.entries(exports)) {
    const values = await import(new URL(files.default, ROOT));
    // Entries hold nothing but lists of exports.
    const lists = matchesOf(read(files.types), /export (?:type )?\{([^}]*)\}/g).join();
    for (const each of matchesOf(lists, /(\w+)\s*(?:,|$)/g)) {
      yield `${each in values ? "value" : "type"} ${name}${entry.slice(1)} ${each}`;
    }
    for (const game of values.games ?? []) {
      for (const key of Object.keys(game.settings)) yield `setting ${game.name} ${key}`;
      for (const key of Object.keys(game.presets ?? {})) yield `preset ${game.name} ${key}`;
    }
  }
}

async function* commandNames() {
  const [, list] = (await outputOf("--help")).split("Commands:");
  for (const command of matchesOf(list, /^ {2}(?!help)([a-z]+)/gm)) {
    const help = await outputOf(`${command} --help`);
    yield `command ${command}`;
    for (const flag of matchesOf(help, /^ {2}(?:-\w, )?(--[a-z-]+)/gm)) yield `flag ${command} ${flag}`;
    for (const variable of matchesOf(help, /(DECKWRIGHT_\w+)/g)) yield `variable ${command} ${variable}`;
  }
  for (const line of JSON_COMMANDS) {
    const [command] = line.split(" ");
    for (const path of keyPaths(JSON.parse(await outputOf(line)))) yield `json ${command} ${path}`;
  }
}

// Each run of the command adds its listeners.
for (const emitter of [process, process.stdout, process.stderr]) emitter.setMaxListeners(0);
const scratch = mkdtempSync(join(tmpdir(), "deckwright-"));
const names = new Set();
try {
  process.chdir(scratch);
  writeInputs();
  for (const source of [exportedNames(), commandNames()]) for await (const name of source) names.add(name);
} finally {
  process.chdir(tmpdir());
  rmSync(scratch, { recursive: true });
}
console.log(JSON.stringify([...names].sort()));
