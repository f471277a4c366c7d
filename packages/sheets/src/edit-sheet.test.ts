import { clash, duel } from "@deckwright/engine";
import { read, stats, workbook } from "@deckwright/testing/sheet-files";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { builtInSheet, csvText, editSheet, type Sheet } from "./index.ts";

const EDIT = [{ id: "cat", column: "cost", after: 12 }];

test.each(["utf8", "utf16le", "latin1"] as const)("changes one cell and no other byte, in %s", async (encoding) => {
  const file = (cost: string) =>
    Buffer.from(
      `${encoding === "latin1" ? "" : "\ufeff"}sep=;\r\nÉté\r\n\r\nname; M; A; H; art\r\n"Cat"; ${cost} ; 2,0; 3; "a\nb"`,
      encoding,
    );
  expect(Buffer.from(await editSheet(await read(file("1")), EDIT, "new.csv"))).toEqual(file("12"));
});

test.each([
  ["UTF-8 with no mark", (text) => Buffer.from(text)],
  ["Windows-1252", (text) => Buffer.from(text.replace("’", "\x92"), "latin1")],
  ["UTF-16 with no mark", (text) => Buffer.from(text, "utf16le")],
  ["UTF-16, high byte first", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
])("keeps a short sheet's one accented name, and its encoding, in %s", async (_, encode) => {
  const file = (cost: number) => encode(`ID,name,M,A,H,notes\ncat,Zoë’s,${cost},2,3,the one that the other is in\n`);
  const sheet = await read(file(1));
  expect(stats(sheet)).toEqual(["Zoë’s 1 2/3"]);
  expect(Buffer.from(await editSheet(sheet, EDIT, "new.csv"))).toEqual(file(12));
});

test("keeps a JSON file's layout", async () => {
  const file = (cost: number) =>
    `{ "cards": [\n\t{"id":"cat", "M": ${cost}, "A":1.0, "H":1, "n":12345678901234567890} // mine\n]}`;
  expect(strFromU8(await editSheet(await read(file(1), {}, duel, "my.json"), EDIT, "new.json"))).toBe(file(12));
});

test.each([
  ["my.csv", "ID,type,M,H\nhut,building,1,9\nwall,building,1,9"],
  ["my.json", '[{"ID":"hut","type":"building","M":1,"H":9},{"ID":"wall","type":"building","M":1,"H":9}]'],
  [
    "my.xlsx",
    workbook({
      Cards: [
        ["ID", "type", "M", "H"],
        ["hut", "building", 1, 9],
        ["wall", "building", 1, 9],
      ],
    }),
  ],
])("adds a column that %s lacks", async (name, file) => {
  const edited = await editSheet(await read(file, {}, clash, name), [{ id: "hut", column: "attack", after: 5 }], name);
  expect(stats(await read(edited, {}, clash))).toEqual(["hut 1 5/9", "wall 1 0/9"]);
});

test("keeps a workbook's other tabs, styles and formulas, and reports the one that it replaces", async () => {
  const Cards = [
    ["name", "M", "A", "H"],
    ["Cat", ' s="3"><f t="shared" ref="B2:B3" si="0">C2+$D$2+LOG10(1)</f><v>3</v>', 2, 1],
    ["Elk", '><f t="shared" si="0"/><v>5</v>', 4, 5],
  ];
  const file = workbook({ Notes: [["Mine"]], Cards });
  const notices: string[] = [];
  const parts = unzipSync(
    await editSheet(await read(file, {}, duel, "my.xlsx"), EDIT, "new.xlsx", (notice) => notices.push(notice)),
  );
  for (const path of ["xl/worksheets/0.xml", "xl/styles.xml"]) expect(parts[path]).toEqual(unzipSync(file)[path]);
  expect(strFromU8(parts["xl/worksheets/1.xml"])).toContain('<c r="B2" s="3"><v>12</v></c>');
  expect(strFromU8(parts["xl/worksheets/1.xml"])).toContain("<f>C3+$D$2+LOG10(1)</f><v>5</v>");
  expect(parts).not.toHaveProperty(["xl/calcChain.xml"]);
  expect(notices[0]).toBe("A formula was replaced by its new value in B2.");
});

test("gives nothing when an edit would reach another card", async () => {
  const file = workbook(
    {
      Cards: [
        ["name", "M", "A", "H"],
        ["Cat", 1, 1, 1],
        ["Elk", null, 1, 1],
      ],
    },
    '<mergeCell ref="B2:B3"/>',
  );
  await expect(editSheet(await read(file, {}, duel, "my.xlsx"), EDIT, "new.xlsx")).rejects.toThrow("other changes");
});

test.each(["csv", "tsv", "xlsx", "json"])("writes .%s with names that stay text", async (extension) => {
  const sheet = await read("ID;name;M;A;H\ncat;=1+1 <&>;1;2,0;3\nelk;@é_x0041_;1;1;1", {}, duel, "my.txt");
  const bytes = await editSheet(sheet, EDIT, `new.${extension}`);
  expect(stats(await read(bytes))).toEqual(["=1+1 <&> 12 2/3", "@é_x0041_ 1 1/1"]);
  if (extension.endsWith("sv")) expect(strFromU8(bytes)).toMatch(/'=1\+1.*\n.*'@é/);
  const own = builtInSheet(clash) as Sheet;
  expect((await read(await editSheet(own, [], `set.${extension}`), {}, clash)).cards).toEqual(own.cards);
});

test("guards formulas in CSV, and leaves numbers alone", () => {
  expect(csvText([["=A1", "'+x", -1.5, "-", 'a;"b"', null]])).toBe(`'=A1,''+x,-1.5,-,"a;""b""",\n`);
});
