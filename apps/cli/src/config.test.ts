import { dirname } from "node:path";
import { runCli, scratchFolder } from "@deckwright/testing/cli";
import { expect, test } from "vitest";

const write = scratchFolder();
const rows = Array.from({ length: 16 }, (_, i) => `c${i},${1 + (i % 4)},${1 + (i % 3)},2`);
const folder = dirname(dirname(write("design/cards.csv", ["name,Price,A,H", ...rows].join("\n"))));
const kept = {
  game: "duel",
  cards: "cards.csv",
  column: { cost: "Price" },
  set: { health: 9, openingHand: 2 },
  bots: ["random"],
  games: 40,
  maxStep: 1,
  sim: { seed: "mine" },
};
const config = write("design/deckwright.json", `\uFEFF${JSON.stringify(kept)}`);
const inDesign = (...args) => runCli(args, undefined, {}, dirname(config));
const jsonOf = async (run) => JSON.parse((await run).stdout);

test("the file's flags give what typing them gives, from any folder", async () => {
  const typed =
    "sim duel --cards cards.csv --column cost=Price --set health=9 --set openingHand=2 --bots random --games 40 --seed mine";
  const [wanted, found, named] = await Promise.all([
    inDesign(...typed.split(" "), "--no-config", "--json"),
    inDesign("sim", "--json"),
    runCli(["sim", "--config", "design/deckwright.json", "--json"], undefined, {}, folder),
  ]);
  expect([found.stdout, named.stdout]).toEqual([wanted.stdout, wanted.stdout]);
  expect(found.stderr).toContain("Using the flags in deckwright.json");
});

test("a typed flag wins, key by key, and another game is left alone", async () => {
  const [duel, fish] = await Promise.all([
    jsonOf(inDesign("sim", "--json", "--games", "6", "--set", "health=11")),
    jsonOf(inDesign("sim", "fish", "--json", "--games", "2")),
  ]);
  expect(duel).toMatchObject({ games: 6, settings: { health: 11, openingHand: 2 }, lineup: ["random", "random"] });
  expect(fish).toMatchObject({ game: "fish", seed: "1" });
});

test.each([
  ['{"crads": "a.csv"}', 'no flag "crads". Did you mean "cards"?'],
  ['{"games": 5,}', "not valid JSON"],
  ['{"games": "many"}', "--games must be a whole number"],
  ['{"columns": {"cost": "Price"}}', 'Did you mean "column"?'],
  ['{"sheet": "cards.csv"}', 'Name the file with "cards"'],
  ['{"game": "dual"}', 'Did you mean "duel"?'],
  ['{"force": true}', "cannot be kept in a file"],
  ['{"out": "a.csv"}', "is for one command"],
  ['{"set": "health=9"}', "must be an object"],
])("%s is refused with its cause", async (text, cause) => {
  const path = write(`bad${text.length}.json`, text);
  const { status, stderr } = await runCli(["sim", "--config", path]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
  expect(stderr).toContain(path);
});

test("not even --force writes over the file", async () => {
  const { status, stderr } = await inDesign("sim", "--report", "deckwright.json", "--force");
  expect([status, stderr]).toEqual([2, expect.stringContaining("the input of --config")]);
});
