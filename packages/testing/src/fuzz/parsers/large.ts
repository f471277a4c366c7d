// Input near the limits of size, where a slow pattern or a loop within a loop shows as a hang.
import { clash, createRules, duel, fish, type Game, MAX_CARDS, type Random, writeReplay } from "@deckwright/engine";
import { MAX_SHEET_BYTES } from "@deckwright/sheets";
import { writeBook } from "@deckwright/sheets/testing";
import { strFromU8, strToU8, unzipSync } from "fflate";
import { times } from "../../times.ts";
import type { Case } from "../target.ts";
import { zip } from "./files.ts";
import { playedTable, tryReplay } from "./replays.ts";
import { tryDecks, trySheet } from "./sheets.ts";
import { outcomeOf, unlessRefused } from "./verdict.ts";

type Make = (random: Random) => Case | Promise<Case>;

const ROOM = MAX_SHEET_BYTES - 1000;
const HEAD = "name,cost,attack,health,keywords,effects,notes\n";
const run = (unit: string, room = ROOM): string => unit.repeat(Math.floor(room / strToU8(unit).length));
const lines = (count: number, line: (index: number) => string): string => times(count, line).join("\n");

function file(random: Random, name: string, bytes: Uint8Array, game: Game = duel): Case {
  return { input: () => bytes, run: () => trySheet(random, game, { name, bytes }, true) };
}

const sheet =
  (text: () => string, name = "big.csv", game: Game = duel): Make =>
  (random) =>
    file(random, name, strToU8(text()), game);

const workbook =
  (part: string, before: string, text: () => string): Make =>
  async (random) => {
    const parts = unzipSync(
      await writeBook("xlsx", [
        ["name", "cost", "attack", "health"],
        ["Imp", 1, 1, 1],
      ]),
    );
    const path = Object.keys(parts).find((each) => each.includes(part)) as string;
    parts[path] = strToU8(strFromU8(parts[path]).replace(before, () => text() + before));
    return file(random, "big.xlsx", zip(parts, 1));
  };

const decks =
  (text: () => string): Make =>
  () => {
    const cards = times(MAX_CARDS, (i) => ({ id: `c${i}`, name: "Imp", cost: 1, attack: 1, health: 1 }));
    const bytes = strToU8(`deck,card\n${text()}`);
    return {
      input: () => bytes,
      run: () => tryDecks(duel, createRules(duel, { cards }), { name: "decks.csv", bytes }),
    };
  };

const replay =
  (game: Game, after: string, text: () => string): Make =>
  (random) => {
    const whole = writeReplay(playedTable(game, random)).replace(after, () => after + text());
    return { input: () => whole, run: async () => outcomeOf(await tryReplay(whole)) };
  };

const setting =
  (key: string, text: () => string): Make =>
  () => ({
    input: text,
    run: async () =>
      outcomeOf(await unlessRefused(() => createRules(clash, { cards: [], settings: { [key]: text() } }))),
  });

const LARGE: readonly Make[] = [
  sheet(() => HEAD + lines(MAX_CARDS, (i) => `c${i},1,1,1,guard,summon 1 c0,${run("word ", 900)}`)),
  sheet(() => HEAD + lines(MAX_CARDS, (i) => `card number ${i},1,1,1,,${`summon 1 nobody at all ${i};`.repeat(12)}`)),
  sheet(() => `${HEAD}${lines(MAX_CARDS - 1, (i) => `c${i},1,1,1,,summon 1 c${i + 1}`)}\nc${MAX_CARDS - 1},x,1,1`),
  sheet(() => HEAD + lines(MAX_CARDS, (i) => `c${i},1,1,1,${run("x/", 900)}`)),
  sheet(() => HEAD + lines(MAX_CARDS, () => "Imp,1,1,1")),
  sheet(() => `${HEAD}Imp,1,1,1\n${lines(49_000, (i) => `heading ${i}`)}`),
  sheet(() =>
    lines(3900, (row) =>
      times(500, (i) =>
        row === 0 ? (["name", "cost", "attack", "health"][i] ?? `h${i}`) : i === 0 ? `c${row}` : 1,
      ).join(),
    ),
  ),
  sheet(
    () => `name,type,cost,attack,health\n${lines(MAX_CARDS, (i) => `c${i},${i < 2500 ? "troop" : "king"},1,1,1`)}`,
    "big.csv",
    clash,
  ),
  ...[" ", "'", "1", "a,", "\u0301\u0323", "(", "\n"].flatMap((unit) => [
    sheet(() => `${HEAD}Imp,1,1,1\n${times(7, () => `"x${run(unit, ROOM / 7)}x"`).join()}`),
    sheet(() => `name,cost,attack,health,"x${run(unit)}x"\nImp,1,1,1,1`),
  ]),
  ...["\n", '"', '"a,', '"a"b,'].map((unit) => sheet(() => HEAD + run(unit))),
  ...["[", '{"a":', "{}\n", "}\n ", "/*"].map((unit) => sheet(() => `[${run(unit)}`, "big.json")),
  sheet(() => `${'{"a":'.repeat(2500)}1${"}".repeat(2500)}`, "big.json"),
  sheet(() => `[${lines(1500, () => `{${'"a":1,'.repeat(499)}},`)}]`, "big.json"),
  sheet(() => `{${lines(100_000, (i) => `"t${i}":[{"name":"a","cost":1}],`)}}`, "big.json"),
  ...["<row ", "<row/>", "<a", "a"].map((unit) => workbook("worksheets/", "</sheetData>", () => run(unit))),
  workbook("worksheets/", "</sheetData>", () => `<row r="3"><c ${run(" ")}><v>1</v></c></row>`),
  workbook(
    "worksheets/",
    "</sheetData>",
    () => `<row r="40000"><c><v>1</v></c></row>${run('<mergeCell ref="A2:A40000"/>')}`,
  ),
  workbook("xl/workbook.xml", "</sheets>", () => run('<sheet name="a" sheetId="1" r:id="rId1"/>')),
  decks(() => lines(49_000, (i) => `d${i},c${MAX_CARDS - 1}`)),
  decks(() => lines(49_000, () => "d,Imp")),
  decks(() => `d,${run("nobody;")}`),
  replay(fish, '"steps": [', () => run("[],")),
  replay(duel, '"cards": [', () => '{"cost":"x"},'.repeat(MAX_CARDS - 20)),
  replay(duel, '"cards": [\n{', () => `"x":${run("[", 100_000)}${run("]", 100_000)},`),
  replay(duel, '"decks": [', () => `[${run('"c0",')}"c0"],`),
  replay(fish, '"settings": {', () => lines(100_000, (i) => `"k${i}":1,`)),
  ...["1", " ", "1:1,"].flatMap((unit) => ["speedUps", "elixirMs"].map((key) => setting(key, () => `1${run(unit)}x`))),
  sheet(() => `${HEAD}Imp,1,1,1\n"total of ${run("(")}\nx",1,1,1`),
];

export const LARGE_COUNT = LARGE.length;

export const largeCase = (random: Random, index: number): Case | Promise<Case> => LARGE[index % LARGE.length](random);
