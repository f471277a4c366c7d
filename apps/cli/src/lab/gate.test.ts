import { readFileSync } from "node:fs";
import { runCli, scratchFolder } from "@deckwright/testing/cli";
import { expect, test } from "vitest";
import { duel, readSheet, simulate } from "../../../../dist/index.js";

const write = scratchFolder();
const hares = Array.from({ length: 24 }, (_, i) => `Hare ${i},2,2,3,`);
const sheet = (name, ...rows) => write(name, ["Name,Cost,Attack,Health,Text", ...hares, ...rows].join("\n"));
const broken = sheet("broken.csv", "Titan,1,9,9,");
const worded = sheet("worded.csv", "Titan,1,9,9,It has never been known to lose.");
const decks = write("decks.csv", "deck,card,count\nTitans,Titan,30\nHares,Hare 1,30");
const gate = (cards, ...flags) => runCli(["sim", "duel", "--cards", cards, "--bots", "random", "--gate", ...flags]);

test("the gate plays on until it can fail a broken card, and names it", async () => {
  const { status, stderr } = await gate(broken);
  expect(status).toBe(3);
  expect(stderr).toMatch(/The gate failed: 1 card .*\n {2}Titan \(titan\) is strong: \+\d/);
});

test.each([
  ["too few matches", broken, ["--games", "100"], /is unsure\n.*too few/],
  ["fixed decks", broken, ["--decks", decks], /is unsure\n.*without --decks/],
  ["a bot that does not play", broken, ["--bots", "greedy,idle"], /is unsure.*\n.*other than the cards/],
  ["words that were not read", worded, [], /is unmodelled\n.*--lenient/],
])("with %s it exits with 4, and names the card that it could not judge", async (_, cards, flags, reason) => {
  const { status, stderr } = await gate(cards, ...flags);
  expect(status).toBe(4);
  expect(stderr).toMatch(new RegExp(`could not be judged[^]*Titan \\(titan\\) ${reason.source}`));
});

test("--lenient lets an unmodelled card through, beside cards that are shown to be fair", async () => {
  const { status, stdout, stderr } = await gate(worded, "--lenient");
  expect(status).toBe(0);
  expect(stdout).toContain("24 of 25 cards played, 24 in full. 1 card is unmodelled: left out of random decks");
  expect(stderr).toMatch(/The gate passed.*\n {2}Titan \(titan\) is unmodelled/);
});

test("--settle gives the same bytes on any number of threads, and from the library", async () => {
  const cards = sheet("even.csv");
  const args = [
    "sim",
    "duel",
    "--cards",
    cards,
    "--settle",
    "--band",
    "5",
    "--json",
    "--bots",
    "random",
    "--confirm",
    "greedy",
  ];
  const [one, three] = await Promise.all(["1", "3"].map((workers) => runCli([...args, "--workers", workers])));
  expect(three.stdout).toBe(one.stdout);
  const result = JSON.parse(one.stdout);
  expect(result.cards.filter(({ verdict }) => verdict !== "fair")).toEqual([]);
  expect(result.games).toBeLessThan(100_000);
  expect(result.confirm.games).toBe(result.games);
  const read = await readSheet(duel, readFileSync(cards), "even.csv");
  expect(await simulate("duel", { cards: read, settle: true, band: 5, bots: ["random"], confirm: "greedy" })).toEqual(
    result,
  );
});
