// The commands and the library of an installed package. `sh` runs in the user's folder.
import assert from "node:assert/strict";
import { join, resolve } from "node:path";
import { fs } from "zx";

const GAMES = 100;

const PROGRAM = `
import { simulate } from "deckwright";
import { ElixirGauge } from "deckwright/elixir";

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
