import { duel } from "@deckwright/engine";
import { read, workbook } from "@deckwright/testing/sheet-files";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { writeRevision } from "../../index.ts";

const TAB = "xl/worksheets/0.xml";
const formula = (text, attributes = "") => `><f${attributes}>${text}</f><v>1</v>`;
const CARDS = [["name", "M", "A", "H"], ...["Ant", "Bee", "Cat", "Dog"].map((name) => [name, 1, 1, 1])];
const linked = (kind, xml) => ({
  "xl/worksheets/_rels/0.xml.rels": `<Relationships><Relationship Id="a" Type="x/${kind}" Target="../part.xml"/></Relationships>`,
  "xl/part.xml": xml,
});

/** Deletes Bee, in row 3. `more` are whole parts, and `after` follows the tab's rows. */
async function deleted({ cards = CARDS, sums = [], more = {}, after = "" }) {
  const parts = unzipSync(workbook({ "Jo's cards": cards, Sums: sums }));
  parts[TAB] = strToU8(strFromU8(parts[TAB]).replace("</worksheet>", `${after}$&`));
  for (const [path, xml] of Object.entries(more)) parts[path] = strToU8(xml);
  const notices = [];
  const sheet = await read(zipSync(parts), {}, duel, "my.xlsx");
  const bytes = await writeRevision(sheet, { cells: [], removed: [2] }, "my.xlsx", (notice) => notices.push(notice));
  const part = (path) => strFromU8(unzipSync(bytes)[path]);
  const formulas = (path) => [...part(path).matchAll(/<f\b[^>]*>([^<]*)/g)].map(([, text]) => text);
  return { rows: (await read(bytes)).origins.map(({ row }) => row), notices: notices.join(), part, formulas };
}

test("the rows below move up, and a formula that is filled down still names its own row", async () => {
  const attacks = [
    formula("B2+$D$5", ' t="shared" ref="C2:C5" si="0"'),
    ...Array(3).fill(formula("", ' t="shared" si="0"')),
  ];
  const { rows, formulas } = await deleted({
    cards: CARDS.map((row, i) => (i > 0 ? row.with(2, attacks[i - 1]) : row)),
  });
  expect(rows).toEqual([2, 3, 4]);
  expect(formulas(TAB)).toEqual(["B2+$D$4", "B3+$D$4", "B4+$D$4"]);
});

test.each([
  ["SUM('Jo''s cards'!B2:B5)+B5", "SUM('Jo''s cards'!B2:B4)+B5"],
  ["SUM(&apos;JO&apos;&apos;S CARDS&apos;!$3:$5)&lt;1", "SUM('JO''S CARDS'!$3:$4)&lt;1"],
  ["SUM('Jo''s cards'!B2:B3,'Jo''s cards'!C:C)", "SUM('Jo''s cards'!B2:B2,'Jo''s cards'!C:C)"],
  ["Sums!B5&amp;\"'Jo''s cards'!B5\"&amp;'[1]Jo''s cards'!B5", null],
])("on another tab, %s becomes %s", async (before, after) => {
  const { rows, formulas } = await deleted({ sums: [[formula(before)]] });
  expect([rows, formulas("xl/worksheets/1.xml")]).toEqual([[2, 3, 4], [after ?? before]]);
});

test("filters, rules, tables and charts follow", async () => {
  const rule = (ranges, cell) =>
    `<conditionalFormatting sqref="${ranges}"><cfRule><formula>B2&gt;${cell}</formula></cfRule></conditionalFormatting>`;
  const { part } = await deleted({
    after: `<selection sqref="A3"/><autoFilter ref="A1:D5"/>${rule("B2:B5 D4", "$B$5")}`,
    more: {
      ...linked("table", '<table id="1" ref="A1:D5"/>'),
      "xl/charts/1.xml": "<c:f>'Jo''s cards'!$B$2:$B$5</c:f>",
    },
  });
  expect(part(TAB)).toContain(`<autoFilter ref="A1:D4"/>${rule("B2:B4 D3", "$B$4")}`);
  expect([part("xl/part.xml"), part("xl/charts/1.xml")]).toEqual([
    '<table id="1" ref="A1:D4"/>',
    "<c:f>'Jo''s cards'!$B$2:$B$4</c:f>",
  ]);
});

test.each([
  ["a formula that names it", { sums: [[formula("'Jo''s cards'!B3")]] }],
  ["comments", { more: linked("comments", "<comments/>") }],
  ["pictures", { more: linked("drawing", "<xdr:pic></xdr:pic>") }],
])("the row is only emptied in a workbook with %s", async (_, file) => {
  expect(await deleted(file)).toMatchObject({ rows: [2, 4, 5], notices: expect.stringContaining("empty row") });
});
