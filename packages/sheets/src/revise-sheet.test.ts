import { duel } from "@deckwright/engine";
import { bytesOf, read, stats, workbook } from "@deckwright/testing/sheet-files";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { inspectSheet, reviseSheet, surveyOf, writeRevision } from "./index.ts";

const open = async (file, name = "my.csv", options = {}) =>
  (await inspectSheet(duel, bytesOf(file), name, options)).sheet;
const row = (index, texts) => texts.map((text, column) => ({ row: index, column, text }));
const write = async (file, name, cells, removed = []) =>
  strFromU8(await writeRevision(await open(file, name), { cells, removed }, name));

test("adds, deletes and renames lines of a text file, and leaves the rest as it was", async () => {
  const file =
    'Spring set\r\nname; M; A; H; Artist\r\nCat; 1; 2; 3; "Ink"\r\n Dog; 2; 2; 2;\r\nEel; 3; 3; 3; x \r\n\r\n';
  const cells = [...row(2, ["Lynx"]), ...row(5, ["Gone", "1", "1", "1"]), ...row(6, ["=Fox; red", "4", "5", "6"])];
  expect(await write(file, "my.csv", cells, [3, 5])).toBe(
    `Spring set\r\nname; M; A; H; Artist\r\nLynx; 1; 2; 3; "Ink"\r\nEel; 3; 3; 3; x \r\n"'=Fox; red";4;5;6;\r\n\r\n`,
  );
  expect(await write("name,M,A,H\nCat,1,2,3\nDog,2,2,2", "my.csv", row(3, ["Fox", "4", "5", "6"]), [2])).toBe(
    "name,M,A,H\nCat,1,2,3\nFox,4,5,6",
  );
});

test("letters that a file's encoding lacks are refused, and another format takes them", async () => {
  const sheet = await open(Uint8Array.from("name,M,A,H\nCaf\xe9,1,2,3\n", (letter) => letter.charCodeAt(0)));
  const revision = { cells: row(2, ["猫", "1", "1", "1"]), removed: [] };
  await expect(writeRevision(sheet, revision, "my.csv")).rejects.toThrow("Windows-1252");
  expect(stats(await read(await writeRevision(sheet, revision, "my.tsv")))).toEqual(["Café 1 2/3", "猫 1 1/1"]);
});

test("a refused cell can be mended, and the sheet can be saved before it is", async () => {
  const file = "name,M,A,H\nCat,1,2,3\nDog,2 blood,1,1\n";
  const sheet = await open(file);
  expect(surveyOf(sheet).grid.rows[1]).toMatchObject({ row: 2, origin: null, faults: [{ key: "cost" }] });
  const mended = surveyOf(reviseSheet(sheet, { cells: [{ row: 2, column: 1, text: "2" }], removed: [] }));
  expect(stats(mended.sheet)).toEqual(["Cat 1 2/3", "Dog 2 1/1"]);
  expect(await write(file, "my.csv", row(1, ["Lynx"]))).toBe(file.replace("Cat", "Lynx"));
});

test("a new card in JSON has the layout and nesting of the others", async () => {
  const card = (name, cost, words, art) =>
    `{ "name": "${name}", "stats": { "M": ${cost}, "A": 1, "H": 1 }, "keywords": [${words}], "art": "${art}" }`;
  const list = (...cards) => `{ "version": 2, "cards": [\n  ${cards.join(",\n  ")}\n] }\n`;
  const file = list(card("Cat", 1, "", "a"), card("Dog", 2, '"guard"', "b"));
  expect(await write(file, "my.json", row(3, ["Fox", "4", "1", "1", "guard; ward"]), [1])).toBe(
    list(card("Dog", 2, '"guard"', "b"), card("Fox", 4, '"guard", "ward"', "")),
  );
});

test("cards that stand under their IDs, or one to a line, stay so", async () => {
  const keyed = '{"cat": {"M":1,"A":2,"H":3}, "dog": {"M":2,"A":2,"H":2}}';
  expect(await write(keyed, "my.json", [...row(1, ["lynx"]), ...row(3, ["fox", "4", "5", "6"])], [2])).toBe(
    '{"lynx": {"M":1,"A":2,"H":3}, "fox": {"M":4,"A":5,"H":6}}',
  );
  const line = (name) => `{"name":"${name}","M":1,"A":1,"H":1}\n`;
  expect(await write(line("Cat") + line("Dog"), "my.json", row(3, ["Fox", "1", "1", "1"]), [1])).toBe(
    line("Dog") + line("Fox"),
  );
});

test("a workbook's new row takes the styles of the last card, and a deleted one leaves no gap", async () => {
  const total = "><f>SUM(B2:B3)</f><v>3</v>";
  const cards = [
    ["name", "M", "A", "H"],
    ["Cat", 1, 2, 3],
    ["Dog", ' s="3"><v>2</v>', 2, 2],
    ["Total", total],
  ];
  const file = workbook({ Old: cards, New: cards });
  const sheet = await open(file, "my.xlsx", { sheet: "New" });
  const notices = [];
  const revision = { cells: row(4, ["Fox", "4", "5", "6"]), removed: [1] };
  const bytes = await writeRevision(sheet, revision, "my.xlsx", (notice) => notices.push(notice));
  expect(stats(await read(bytes, { sheet: "New" }))).toEqual(["Dog 2 2/2", "Fox 4 5/6"]);
  const parts = unzipSync(bytes);
  expect(strFromU8(parts["xl/worksheets/1.xml"])).toContain('<c r="B4" s="3"><v>4</v></c>');
  expect(strFromU8(parts["xl/worksheets/1.xml"])).toContain('<c r="B3"><f>SUM(B2:B2)</f>');
  expect(parts["xl/worksheets/0.xml"]).toEqual(unzipSync(file)["xl/worksheets/0.xml"]);
  expect(notices.join()).not.toContain("empty row");
  expect(stats(await read(await writeRevision(sheet, revision, "my.csv")))).toEqual(["Dog 2 2/2", "Fox 4 5/6"]);
});

test("refuses to delete a row whose merged cell another card shares", async () => {
  const cards = [
    ["name", "M", "A", "H"],
    ["Cat", 1, 2, 3],
    ["Dog", null, 2, 2],
  ];
  const sheet = await open(workbook({ Cards: cards }, '<mergeCell ref="B2:B3"/>'), "my.xlsx");
  await expect(writeRevision(sheet, { cells: [], removed: [1] }, "my.xlsx")).rejects.toThrow("merged cell");
});
