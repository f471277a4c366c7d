import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { runCli, scratchFolder } from "@deckwright/testing/cli";
import { expect, test } from "vitest";
import { duel, meta, readSheet } from "../../../../dist/index.js";

const write = scratchFolder();
const plain = Array.from({ length: 12 }, (_, i) => `Hare ${i},creature,${2 + (i % 3)},${1 + (i % 3)},${2 + (i % 2)},`);
const pieces = ["<b>Colossus,creature,2,30,1,turn: destroy self", "Goad,spell,1,,,grant charge friend"];
const cards = write("cards.csv", ["name,type,M,A,H,effects", ...pieces, ...plain].join("\n"));
const common = ["duel", "--cards", cards, "--set", "health=30", "--set", "deckSize=16"];

test("meta finds a planted combo, and its command, its decks and its report all hold", async () => {
  const [out, report] = [`${cards}.decks.csv`, `${cards}.html`];
  const run = await runCli(["meta", ...common, "--games", "4000", "--out", out, "--report", report]);
  expect(run).toMatchObject({ status: 0, stderr: expect.not.stringContaining("Warning") });
  expect(run.stdout).toContain("<b>Colossus with Goad is a combo");
  expect(readFileSync(report, "utf8")).not.toContain("<b>Colossus");

  const [, seat, line] = /seat (\d) wins only with [^:]*:\n +deckwright (.*)/.exec(run.stdout);
  const words = line.split(" ").map((word) => word.replace(/^'|'$/g, ""));
  const watched = await runCli(words, undefined, {}, dirname(cards));
  expect(watched.stdout).toContain(`Seat ${seat} won`);
  expect((await runCli(["replay", `${dirname(cards)}/match.json`])).stdout).toMatch(/Colossus[\s\S]*Goad/);

  const robin = JSON.parse((await runCli(["sim", ...common, "--decks", out, "--games", "12", "--json"])).stdout);
  expect(robin.decks.length).toBeGreaterThan(1);
  for (const { name } of robin.decks) expect(run.stdout).toContain(name);
});

test("its JSON is the same on any number of threads, and from the library", async () => {
  const args = ["meta", ...common, "--games", "1000", "--bots", "random", "--json", "--workers"];
  const [one, three] = await Promise.all(["1", "3"].map((workers) => runCli([...args, workers])));
  expect(three.stdout).toBe(one.stdout);
  const sheet = await readSheet(duel, readFileSync(cards), cards);
  const options = { cards: sheet, settings: { health: 30, deckSize: 16 }, games: 1000, bots: ["random"] };
  expect(await meta("duel", options)).toEqual(JSON.parse(one.stdout));
});

test("Ctrl-C gives what was found, marked as partial", async () => {
  const { status, stdout } = await runCli(["meta", ...common, "--games", "10000000", "--json"], (child) =>
    child.stderr.on("data", (text) => text.includes("Playing random decks") && child.kill("SIGINT")),
  );
  expect([status, JSON.parse(stdout)]).toMatchObject([130, { partial: true, decks: [], combos: [] }]);
});

test("rules with no legal deck name the faction at fault", async () => {
  const few = write("few.csv", "name,M,A,H,faction,copies\nImp,1,1,1,Ash,2\nEel,1,1,1,Brine,2\n");
  const { status, stderr } = await runCli(["meta", "duel", "--cards", few]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/No legal deck exists[\s\S]*"Ash": .*2 copies/)]);
});
