import { clash, InputError } from "@deckwright/engine";
import { bytesOf, read, stats } from "@deckwright/testing/sheet-files";
import { expect, test } from "vitest";
import { detectGame, MAX_SHEET_BYTES } from "./index.ts";

const CLEAN = 'name,M,A,H,keywords\nZoë’s Cat,0,2,3,\n"Elk, Old",4,5,6,"guard, ward"\n';
const CAT = '{"name":"Zoë’s Cat","M":0,"A":2,"H":3}';
const ELK = '{"Name":"Elk, Old","M":"4","stats":{"A":5,"H":6},"keywords":["guard","ward"]}';

test.each([
  ["a mark and CRLF", `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`],
  ["CR alone", CLEAN.replaceAll("\n", "\r")],
  ["UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le")],
  ["UTF-16 with no mark, high byte first", Buffer.from(CLEAN, "utf16le").swap16()],
  ["Windows-1252", Buffer.from(CLEAN.replace("’", "\x92"), "latin1")],
  [
    "a sep line",
    "sep=;\nDraft, two;;\nCard Name;Mana;ATK;Hit_Points;Sigils\nZoë’s Cat;free;2,0;3;-\nElk, Old;4;5;6;Taunt/Divine-Shield",
  ],
  [
    "tabs and short rows",
    "hp\tTitle\tCost (mana)\tpower\tkeywords\n3\tZoë’s Cat\t0\t2\n6\tElk, Old\t4 mana\t5\tDivine Shield GUARD",
  ],
  [
    "a Markdown table",
    "| name | M | A | H | keywords |\n|---|---|---|---|---|\n| Zoë’s Cat | 0 | 2 | 3 | none |\n| Elk, Old | 4 | 5 | 6 | guard & ward |",
  ],
  [
    "sections, totals and repeated headers",
    'name, M, A, H, Keyword 1, Keyword 2\nSmall,,,\nZoë’s Cat, 0, 2, 3,,,\n\nNAME,m,a,h,keyword 1,keyword 2\n "Elk, Old" , 4, 5, 6, ward, guard\nTotal,4,7,9',
  ],
  ["a JSON list", `[${CAT},${ELK},]`],
  ["JSON under a key", `{"notes":["x"],"cards":[${CAT},${ELK}]}`],
  ["JSON by ID", `{"cat":${CAT},"elk":${ELK}}`],
  ["JSON lines", `${CAT}\n${ELK}\n`],
  ["fenced JSON", `\`\`\`json\n[${CAT},${ELK}]\n\`\`\``],
])("reads %s", async (_, file) => {
  const sheet = await read(file);
  expect(stats(sheet)).toEqual(["Zoë’s Cat 0 2/3", "Elk, Old 4 5/6"]);
  expect(sheet.cards).toMatchObject([{ keywords: [] }, { keywords: ["guard", "ward"] }]);
  expect(sheet.coverage).toEqual({ inSheet: 2, played: 2, unmodelled: [] });
});

test.each([
  ["an empty file", "", "It is empty"],
  ["no headers", "wolf,1,2,3\nrat,1,1,1", "a column called name or ID"],
  ["cards in columns", "name,wolf\ncost,1\nattack,2", "Transpose"],
  ["a column twice", "ID,M,A,Def,HP\nx,1,1,0,1", "--column health=Def or --column health=HP"],
  ["a header twice", "ID,M,A,H,H\nx,1,1,2,1", "--column health=D or --column health=E"],
  ["a JSON key twice", '[{"id":"x","M":1,"M":2,"A":1,"H":1}]', "could both be cost"],
  ["keywords under another name", "ID,M,A,H,Tags\nx,1,1,1,Taunt", "--column keywords=Tags"],
  ["a missing column", "ID,M,A\nx,1,1\ny,1,1", /^[^\n]*no column for health[^\n]*$/],
  ["an open quote", 'ID,M\n"x,1', "Row 2 has a quotation mark"],
  ["a stray comma", "ID,M,A,H\nx,1,1,1,000", "Row 2 has more cells"],
  ["a row with another delimiter", "ID,M,A,H\nx,1,1,1\ny;1;1;1", "Row 3"],
  ["a second table", "ID,M,A,H\nx,1,1,1\nname,cost,effect\nzap,1,draw 1", "Row 3 starts a second table"],
  ["tokens that would be dealt", "ID,M,A,H\nx,1,1,1\nTokens\ny,1,1,1", /Row 4.*under "Tokens"/],
  [
    "all bad cells",
    "ID,M,A,H\nx,X,1,1\n\nx,1,-1,1e9",
    /Row 2, column M: "X".*\n.*Row 4, column A: "-1".*\n.*Row 4, column H.*\n.*Row 4, column ID/,
  ],
  ["a date", "ID,M,A,H\nx,1,01.Feb,1", "is a date"],
  ["an error cell", "name,M,A,H\n#REF!,1,1,1", "spreadsheet's error"],
  ["a doubtful comma", 'ID,M,A,H\nx,1,1,"2,000"', "could be 2000 or 2"],
  ["a doubtful point", "ID,M,A,H\nx,1,1,1.125", "could be 1.125 or 1125"],
  ["broken JSON", '[{"id":', "not valid JSON"],
  ["an old workbook", Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0), /\.xls\).*as \.xlsx or \.csv/],
  ["a web page", "<!DOCTYPE html>", "web page"],
  ["a huge file", new Uint8Array(MAX_SHEET_BYTES + 1), "bytes at most"],
  ["too many rows", `ID,M${"\n".repeat(50_000)}x,1`, "limit of 50000 rows"],
])("refuses %s", async (_, file, message) => {
  await expect(read(file)).rejects.toThrow(InputError);
  await expect(read(file)).rejects.toThrow(message);
});

test.each([
  ["name;M;A;H;range\nx;1;1.000;2 500;1,5", 1.5],
  ['name,M,A,H,range\nx,1,"1,000","2,500",1.200', 1.2],
])("settles thousands marks by the sheet's other numbers: %s", async (file, range) => {
  const { cards, notices } = await read(file, {}, clash);
  expect(cards).toMatchObject([{ attack: 1000, health: 2500, range }]);
  expect(notices.join()).toContain("as 1000");
});

test("never plays on a default that a lookalike column may hold", async () => {
  const file = "name,M,A,H,attack_speed,Range (tiles),sped,targets,art\nx,1,2,3,1.5s,4 tiles,2,Ground & Air,me";
  await expect(read(file, {}, clash)).rejects.toThrow(
    'add: --column hitSeconds=attack_speed --column "range=Range (tiles)" --column speed=sped',
  );
  const sheet = await read(
    file,
    { column: { hitSeconds: "attack_speed", range: "range tiles" }, ignoreColumn: ["sped"] },
    clash,
  );
  expect(sheet.cards).toMatchObject([{ hitSeconds: 1.5, range: 4, speed: 1.2, targets: "all" }]);
  expect(sheet.origins[0].defaulted).toContain("speed");
  expect(sheet.origins[0].defaulted).not.toContain("range");
  expect(sheet.notices).toEqual(['Ignored columns: "art".']);
});

test("marks cards with unread rules, and all that summon them", async () => {
  const file = `ID,M,A,H,effects,Rules Text,Flavour text,Haste
plain,1,1,1,,-,So it goes.,no
queen,1,1,1,summon 1 nest,,,
nest,1,1,1,death: summon 1 egg,Leaves an egg.,,
egg,1,1,1,,Hatches at dawn.,,
quick,1,1,1,draw 1,,,x`;
  expect((await read(file)).coverage.unmodelled).toEqual(["queen", "nest", "egg", "quick"]);
  expect((await read(file, { ignoreColumn: ["rules text"] })).coverage.unmodelled).toEqual(["quick"]);
  expect((await read("ID,M,A,H,abilities\nx,1,1,1,Charge", {}, clash)).coverage.unmodelled).toEqual(["x"]);
});

test("gives no verdict on a card whose numbers were meant to do something else", async () => {
  const file =
    "ID,type,M,damage,H,effects,Active\nzap,spell,1,3,,,yes\nhit,spell,1,3,,damage 3 any,yes\ncat,,1,1,1,,yes";
  expect((await read(file)).coverage.unmodelled).toEqual(["zap"]);
  const huts = "ID,type,M,H,count\none,building,1,9,1\ntwo,building,1,9,2";
  expect((await read(huts, {}, clash)).coverage.unmodelled).toEqual(["two"]);
  await expect(read("ID,type,M,A,radius\nzap,spell,1,3,1.5", {}, clash)).rejects.toThrow("area is its splash");
});

test("leniently leaves out bad rows, and marks the cards that lose something", async () => {
  const file =
    "ID,M,A,H,keywords,effects\nbad,2 gems,1,1\nbat,1,1,1,Banding/Taunt\nmum,1,1,1,,summon 1 bad\nasp,1,1,1,Toxic";
  const sheet = await read(file, { lenient: true, keyword: { toxic: "lethal" } });
  expect(sheet.coverage).toEqual({ inSheet: 4, played: 3, unmodelled: ["bat", "mum"] });
  expect(sheet.cards).toMatchObject([{ keywords: ["guard"] }, { effects: "" }, { keywords: ["lethal"] }]);
  expect(sheet.notices.join()).toContain('Left out: Row 2, column M: "2 gems"');
  await expect(read(file, { keyword: { toxic: "lethl" } })).rejects.toThrow('Did you mean "lethal"');
});

test("tells the game from columns and types, or asks", async () => {
  const gameOf = async (file: string) => (await detectGame(bytesOf(file), "my.csv")).name;
  expect(await gameOf("ID,M,A,H,sigils,count\nx,1,1,1,,2")).toBe("duel");
  expect(await gameOf("ID,kind,M,A,H\nx,Troop,1,1,1")).toBe("clash");
  await expect(gameOf("ID,M,A,H\nx,1,1,1")).rejects.toThrow("clash or duel");
  await expect(gameOf("ID,M,range,keywords\nx,1,1,")).rejects.toThrow("clash or duel");
});
