// Checks an installed package: its files, commands, library, types and server. `sh` runs in the user's folder.
import assert from "node:assert/strict";
import { join, posix, resolve } from "node:path";
import { fs, glob, retry } from "zx";
import { withServer } from "./with-server.mjs";

const matchesOf = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);

/** What an installed package holds. `places` are parts of paths on the machine that built it. */
export async function checkContents(folder, places) {
  const names = await glob("**", { cwd: folder, dot: true, ignore: ["node_modules"] });
  const files = new Map(names.map((name) => [name, fs.readFileSync(join(folder, name), "latin1")]));

  const isWanted = (name) => /^(dist\/|package\.json$|README\.md$|LICENSE$)/.test(name);
  const strays = names.filter((name) => !isWanted(name) || /\.test\.|\/testing\/|\.(tmp|map)$/.test(name));
  assert.deepEqual(strays, [], "The package holds files that users do not need.");

  const telling = names.filter((name) => places.some((place) => files.get(name).includes(place)));
  assert.deepEqual(telling, [], "The package names a path of the machine that built it.");

  // The set grows as it is walked.
  const reached = new Set(names.filter((name) => /^dist\/[^/]+\.js$/.test(name)));
  for (const name of reached) {
    for (const path of matchesOf(files.get(name), /(?:from |import\(?) ?"(\.\/[^"]+-[A-Z0-9]{8}\.js)"/g)) {
      reached.add(posix.join(posix.dirname(name), path));
    }
  }
  const stale = names.filter((name) => name.startsWith("dist/chunks/") && !reached.has(name));
  assert.deepEqual(stale, [], "The package holds chunks that nothing imports.");

  // esbuild names each file that it bundles in a comment.
  const code = [...reached].map((name) => files.get(name)).join("\n");
  const bundled = new Set(matchesOf(code, /^\/\/ \S*node_modules\/((?:@[^/]+\/)?[^/]+)\//gm));
  assert.ok(bundled.has("graphql"), "The bundled packages could not be told.");
  const licenses = files.get("dist/THIRD-PARTY-LICENSES.txt");
  const unlicensed = [...bundled, "react", "graphiql"].filter((name) => !licenses.includes(`\n== ${name}@`));
  assert.deepEqual(unlicensed, [], "The package bundles code without its licence.");
}

const GAMES = 100;

const PROGRAM = `
import { simulate } from "deckwright";
import { cacheSettings } from "deckwright/client";
import { ElixirGauge } from "deckwright/elixir";

if (!cacheSettings.possibleTypes.Match.includes("ClashMatch")) throw new Error("The cache settings are missing.");
const gauge = new ElixirGauge();
const before = gauge.elixir;
gauge.advance(1000);
const { digest } = await simulate("duel", { games: ${GAMES}, workers: 2 });
console.log(JSON.stringify({ digest, gained: gauge.elixir - before }));
`;

const TYPED = `
import { type DuelEvent, type Observer } from "deckwright";
import { HAND_SIZE } from "deckwright/elixir";

export const observer: Observer<DuelEvent> = (event) => event.type === "damaged" && event.amount.toFixed();
// @ts-expect-error It would pass if the declarations had fallen back to any.
export const slip: string = HAND_SIZE;
`;

export async function writeUserFiles(folder) {
  for (const name of ["ambush.ts", "patient-bot.ts", "damage-observer.mjs"]) {
    await fs.copy(join("examples", name), join(folder, name));
  }
  await fs.writeFile(join(folder, "program.mts"), PROGRAM);
  await fs.writeFile(join(folder, "program.mjs"), PROGRAM);
  await fs.writeFile(join(folder, "observer.ts"), TYPED);
}

/** Gives the digest of a run of each game. */
export async function checkCommands(sh, folder) {
  async function digestOf(...args) {
    const { games, digest } = JSON.parse((await sh`deckwright sim ${args} --games ${GAMES} --json`).stdout);
    assert.equal(games, GAMES);
    return digest;
  }
  await sh`rm -f report.html && deckwright export duel --out cards.xlsx --force`;
  const digests = {
    clash: await digestOf("--report", "report.html"),
    duel: await digestOf("duel", "--cards", "cards.xlsx", "--workers", "2"),
    fish: await digestOf("fish"),
    ambush: await digestOf("./ambush.ts", "--bots", "./patient-bot.ts,random", "--workers", "2"),
  };
  assert.match(await fs.readFile(join(folder, "report.html"), "utf8"), /<svg/);
  await sh`deckwright play duel --watch --fast --seed 1 --save match.json`;
  assert.notEqual((await fs.readJson(join(folder, "match.json"))).end.winners, null);
  await sh`deckwright replay match.json --quiet`;
  assert.match((await sh`deckwright worker --help`).stdout, /--redis/);
  return digests;
}

/** Gives the digest of the library's run of Duel. */
export async function checkLibrary(sh) {
  assert.match((await sh`node damage-observer.mjs`).stdout, /Seat 1 took \d+ damage/);
  const { digest, gained } = JSON.parse((await sh`node program.mjs`).stdout);
  assert.equal(gained, 1);
  return digest;
}

export async function checkTypes(sh) {
  const flags = "--strict --noEmit --allowImportingTsExtensions --module nodenext --target es2022".split(" ");
  await sh`node ${resolve("node_modules/typescript/bin/tsc")} ${flags} ambush.ts patient-bot.ts observer.ts program.mts`;
}

async function checkPage(url) {
  const page = await (await fetch(url, { headers: { accept: "text/html" } })).text();
  const [, source] = /<script[^>]* src="([^"]+)"/.exec(page) ?? assert.fail(`${url} has no script.`);
  const script = await fetch(new URL(source, url));
  assert.match(`${script.status} ${script.headers.get("content-type")}`, /^200 .*javascript/);
  await script.arrayBuffer();
}

/** Both pages, and both kinds of worker thread: a search bot's and a simulation's. */
export function checkServer(sh) {
  return withServer(sh`exec deckwright serve --port 0 --db check.db`, async (ask, url) => {
    await checkPage(url);
    await checkPage(new URL("/", url));

    const input = '{ game: "fish", bots: ["search:5", "greedy"], clock: MANUAL, seed: "1" }';
    const { match, token } = await ask(`mutation { createMatch(input: ${input}) { token match { id } } }`);
    await ask(`mutation { advance(token: "${token}", ticks: 1000) { id } }`);
    assert.equal((await ask(`{ match(id: "${match.id}") { closure } }`)).closure, "PLAYED");

    const job = await ask('mutation { startSimulation(input: { game: "duel", games: 50 }) { id } }');
    await retry(240, "250ms", async () => {
      assert.equal((await ask(`{ simulation(id: "${job.id}") { result { games } } }`)).result?.games, 50);
    });
  });
}
