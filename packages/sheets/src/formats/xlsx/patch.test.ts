import { readFileSync } from "node:fs";
import { duel } from "@deckwright/engine";
import { read, stats, workbook } from "@deckwright/testing/sheet-files";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { editSheet } from "../../index.ts";

// Saved by LibreOffice 7.4. Attack is cost + 1, filled down past the last card, and health is {=B2:B4*2}.
const SAVED = readFileSync(new URL("../../testing/libreoffice.xlsx", import.meta.url));
const CARDS = ["Cat 1 2/2", "Élan 2 3/4", "Ox 4 5/8"];

const edit = async (file: Uint8Array, id: string, column: string) =>
  editSheet(await read(file, {}, duel, "my.xlsx"), [{ id, column, after: 7 }], "new.xlsx");

test("reads and edits a workbook that LibreOffice wrote", async () => {
  const sheet = await read(SAVED);
  expect(stats(sheet)).toEqual(CARDS);
  expect(sheet.coverage).toEqual({ inSheet: 3, played: 3, unmodelled: [] });
  const edited = await edit(SAVED, "élan", "attack");
  expect(stats(await read(edited))).toEqual(CARDS.with(1, "Élan 2 7/4"));
});

test.each([
  ["cat", "D2"],
  ["élan", "D3"],
  ["ox", "D4"],
])("refuses to edit %s inside an array formula", async (id, cell) => {
  await expect(edit(SAVED, id, "health")).rejects.toThrow(`Cell ${cell} is filled by an array formula over D2:D4`);
});

test.each([
  [' cm="1"><f t="array" ref="B2:C3">SEQUENCE(2,2)</f><v>1</v>', "an array formula"],
  ['><f t="dataTable" ref="B2:C3" dt2D="1" r1="H1" r2="H2"/><v>1</v>', "a data table"],
])("refuses an edit inside %s, and no other", async (formula, kind) => {
  const Cards = [
    ["name", "M", "A", "H"],
    ["Cat", formula, 2, '><f t="array" ref="D2">SUM(B2:C2*1)</f><v>3</v>'],
    ["Elk", 3, 4, 1],
  ];
  const file = workbook({ Cards });
  await expect(edit(file, "elk", "attack")).rejects.toThrow(`Cell C3 is filled by ${kind} over B2:C3`);
  expect(stats(await read(await edit(file, "cat", "health")))).toEqual(["Cat 1 2/7", "Elk 3 4/1"]);
});

test("finds every part through the relationships, whatever it is called", async () => {
  const moved = (path: string) =>
    path
      .replace("xl/worksheets/", "Tabs/")
      .replace("xl/", "book/")
      .replace("workbook.xml", "main.xml")
      .replace("sharedStrings.xml", "words.xml");
  const relinked = (xml: string) =>
    xml
      .replace('"xl/workbook.xml"', '"/book/main.xml"')
      .replaceAll('"worksheets/', '"../tabs/')
      .replace('"sharedStrings.xml"', '"./words.xml"');
  const parts = Object.entries(unzipSync(SAVED)).map(([path, xml]) => [moved(path), strToU8(relinked(strFromU8(xml)))]);
  const file = zipSync(Object.fromEntries(parts));
  expect(stats(await read(file))).toEqual(CARDS);
  const edited = await edit(file, "ox", "attack");
  expect(stats(await read(edited))).toEqual(CARDS.with(2, "Ox 4 7/8"));
  expect(strFromU8(unzipSync(edited)["book/main.xml"])).toContain('fullCalcOnLoad="1"');
});
