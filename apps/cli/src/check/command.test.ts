import { clash } from "@deckwright/engine";
import { builtInSheet } from "@deckwright/sheets";
import { runCli, scratchFolder } from "@deckwright/testing/cli";
import { widthOf } from "@deckwright/testing/terminal";
import { expect, test } from "vitest";
import { checkText } from "./command.ts";

const file = scratchFolder();

test("finds the game, marks defaults, and lists all that is wrong", async () => {
  const sheet = file("few.csv", "name,elixir,A,H\nCat\x1b[2J,9,1,1\nElk,X,1,1");
  const { status, stdout, stderr } = await runCli(["check", "--cards", sheet, "--set", "maxElixir=8"]);
  expect(status).toBe(2);
  expect(stdout).toContain("troop*");
  expect(stdout + stderr).not.toContain("\x1b");
  expect(stderr).toMatch(/is for clash.*can never be laid.*Row 3, column elixir: "X".*has only 2/s);
});

test("its JSON reads back as the same cards, unmodelled ones included", async () => {
  const check = async (...args: string[]) => (await runCli(["check", "--json", "--cards", ...args])).stdout;
  const json = await check(
    file("own.csv", "name,M,A,H,sigils,text\nAsp,1,2,3,Toxic\nOwl,1,1,1,,Sees all."),
    "--keyword",
    "Toxic=lethal",
  );
  expect(JSON.parse(await check(file("own.json", json)))).toMatchObject({
    coverage: { inSheet: 2, played: 2, inFull: 1 },
    cards: [
      { id: "asp", cost: 1, attack: 2, health: 3, keywords: ["lethal"], unmodelled: null },
      { id: "owl", unmodelled: expect.stringContaining("Sees all") },
    ],
  });
});

test("export prints a set, and spares a file that exists", async () => {
  const [printed, refused] = await Promise.all([
    runCli(["export", "duel"]),
    runCli(["export", "--out", file("mine.csv", "mine")]),
  ]);
  expect(printed.stdout).toMatch(/^ID,name,type,M,A,H,tribe,faction,text\n/);
  expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining("--force") });
});

test("shows a cut card as cut, and names the flag for an unread column", async () => {
  const sheet = file("cut.csv", "name,qty,M,A,H,thorns\nAsp,x30,1,2,3,\nOwl,,1,1,1,2\nYak,0,1,9,9,5");
  const { status, stdout, stderr } = await runCli(["check", "duel", "--cards", sheet]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^duel: 2 of 2 cards are played, and 1 of 2 are played in full.\n1 more is cut/);
  expect(stdout).toMatch(/Yak.* cut\n/);
  expect(stderr).toContain("--ignore-column thorns");
});

test("refuses two columns for one key, and lets a later setting override", async () => {
  const sheet = file("two.csv", "name,Gold,Price,A,H\nAsp,1,2,3,4");
  const check = (...args: string[]) => runCli(["check", "duel", "--cards", sheet, "--column", "cost=Gold", ...args]);
  const [twice, overridden] = await Promise.all([
    check("--column", "cost=Price"),
    check("--column", "cost=Gold", "--set", "maxMana=-1", "--set", "maxMana=5"),
  ]);
  expect(twice).toMatchObject({ status: 2, stderr: expect.stringContaining('both "Gold" and "Price" for "cost"') });
  expect(overridden.status).toBe(0);
});

test("says each Clash card in plain English", async () => {
  const sheet = file("clash.csv", "name,type,M,A,H,effects\nHen,troop,2,5,9,death: summon 2 chick\nChick,token,,1,3,");
  const { stdout } = await runCli(["check", "--cards", sheet]);
  expect(stdout).toMatch(/Row 2, Hen: A troop with 9 health\..* On death: summon 2 × Chick\.\n/);
  expect(stdout).not.toContain("minRange");
});

test("a table that is too wide for the terminal comes in blocks, and loses no cell", () => {
  const tableOf = (width) => checkText(clash, builtInSheet(clash), true, width).split("\n* A default")[0];
  const cellsOf = (text) =>
    text.split("\n").flatMap((line) => (/^ +\d+ {2}wisp /.test(line) ? line.split(/ {2,}/).slice(3) : []));
  expect(widthOf(tableOf(Infinity))).toBeGreaterThan(200);
  expect(widthOf(checkText(clash, builtInSheet(clash), true, 80))).toBeLessThanOrEqual(80);
  expect(cellsOf(tableOf(80))).toEqual(cellsOf(tableOf(Infinity)));
  expect(cellsOf(tableOf(80))).toContain("kamikaze");
});

test("says nothing twice: a text that is its own reading, or a phrase that blocks one card", async () => {
  const rows = ["Asp,1,1,1,Guard.", "Bat,1,1,1,Juggle a fish.", "Cod,1,1,1,Juggle a fish.", "Doe,1,1,1,Sees all."];
  const { stdout } = await runCli([
    "check",
    "duel",
    "--cards",
    file("said.csv", ["name,M,A,H,text", ...rows].join("\n")),
  ]);
  expect(stdout).toContain("Asp: Guard.\n  Row 3");
  expect(stdout.split("block the most cards:\n")[1]).toMatch(/^ {2}2 cards: "Juggle a fish".*\n$/);
});
