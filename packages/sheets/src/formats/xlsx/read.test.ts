import { deflateRawSync } from "node:zlib";
import { clash } from "@deckwright/engine";
import { read, stats, workbook } from "@deckwright/testing/sheet-files";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { MAX_UNPACKED_BYTES } from "../../limits.ts";

const HEAD = ["name", "M", "A", "H"];

test("finds the tab of cards, and reads stored values and merged cells", async () => {
  const Cards = [["Draft"], [], HEAD, ["Cat", 2, "><f>B4*1.5</f><v>3.0000000000000004</v>", 1], ["Elk", null, 4, 5]];
  const sheet = await read(
    workbook(
      {
        Notes: [
          ["name", "job"],
          ["Art", "due"],
        ],
        Cards,
      },
      '<mergeCell ref="B4:B5"/>',
    ),
  );
  expect(stats(sheet)).toEqual(["Cat 2 3/1", "Elk 2 4/5"]);
  expect(sheet.origins.map(({ row }) => row)).toEqual([4, 5]);
});

test("asks which of two likely tabs to read", async () => {
  const file = workbook({ Old: [HEAD, ["Cat", 1, 1, 1]], "New set": [HEAD, ["Cat", 2, 2, 2]] });
  await expect(read(file)).rejects.toThrow('--sheet Old or --sheet "New set"');
  expect(stats(await read(file, { sheet: "new set" }))).toEqual(["Cat 2 2/2"]);
});

test.each([
  [' t="e"><f>1/0</f><v>#DIV/0!</v>', '"#DIV/0!" is a spreadsheet\'s error'],
  ["><f>1+1</f>", '"=…" is a formula with no stored value'],
  [' s="1"><v>45413</v>', '"2024-05-01" is a date'],
])("does not take %s for a blank", async (cell, message) => {
  const file = workbook({
    Cards: [
      [...HEAD, "range"],
      ["Cat", 1, 1, 1, cell],
    ],
  });
  await expect(read(file, {}, clash)).rejects.toThrow(`Row 2, column range: ${message}`);
});

test("reads a percentage as it is shown", async () => {
  const file = workbook({
    Cards: [
      [...HEAD, "towerPercent"],
      ["Cat", 1, 1, 1, ' s="2"><v>1</v>'],
    ],
  });
  expect((await read(file, {}, clash)).cards).toMatchObject([{ towerPercent: 100 }]);
});

test("refuses what unpacks past the limit, whatever size it states", async () => {
  // Node packs far faster, so its bytes are stored and then marked as deflated.
  const bomb = Buffer.from(
    zipSync({ "xl/workbook.xml": deflateRawSync(Buffer.alloc(MAX_UNPACKED_BYTES + 1)) }, { level: 0 }),
  );
  const entry = bomb.lastIndexOf("PK\x01\x02");
  for (const method of [8, entry + 10]) bomb.writeUInt16LE(8, method);
  for (const stated of [MAX_UNPACKED_BYTES + 1, 10]) {
    for (const size of [22, entry + 24]) bomb.writeUInt32LE(stated, size);
    await expect(read(bomb)).rejects.toThrow("Unpacked, it is past the limit");
  }
});

test.each([
  [zipSync({ "content.xml": Uint8Array.of(1) }), "(.ods)"],
  [workbook({ Cards: [HEAD] }).slice(0, 200), "damaged or cut short"],
  [workbook({ Cards: [HEAD] }, '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'), "limit of 50000 rows"],
])("refuses other archives (%#)", async (file, message) => {
  await expect(read(file)).rejects.toThrow(message);
});

test("empty rows and cells have a limit, over all tabs", async () => {
  const tabs = { Cards: [HEAD, ["Cat", 1, 1, 1]], Notes: [] };
  for (const tail of ["<row/>".repeat(250_000), `<row>${"<c/>".repeat(2_500_000)}</row>`]) {
    await expect(read(workbook(tabs, tail))).rejects.toThrow("limit of 500000 rows or 5000000 cells, counting empty");
  }
  expect(stats(await read(workbook(tabs, "<row/>".repeat(50_001))))).toEqual(["Cat 1 1/1"]);
});
