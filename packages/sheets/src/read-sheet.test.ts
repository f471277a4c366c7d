import { clash, InputError } from "@deckwright/engine";
import { expect, test } from "vitest";
import { MAX_SHEET_BYTES, readSheet } from "./index.ts";

const read = (text: string | Uint8Array) =>
  readSheet(clash, typeof text === "string" ? new TextEncoder().encode(text) : text, "my.csv");

test("reads quotes, other header spellings, a byte order mark, CRLF and blank rows", async () => {
  const { cards, notices } = await read('\ufeffName,Elixir,ATK,hp,Hit Seconds\r\n\r\n"Wolf, ""Grey""",2,3,4,1.5\r\n');
  expect(cards).toMatchObject([
    { id: "wolf-grey", name: 'Wolf, "Grey"', type: "troop", cost: 2, attack: 3, health: 4, hitSeconds: 1.5, count: 1 },
  ]);
  expect(notices).toEqual([]);
});

test("says which columns and cells it passed over", async () => {
  expect((await read("ID,type,M,A,H,artist\nzap,spell,2,3,4,me")).notices).toEqual([
    'Ignored columns: "artist".',
    "Ignored cells that mean nothing for their card's type: H of the spell in row 2.",
  ]);
});

test.each([
  ["an empty file", "", "It needs a row of headers"],
  ["no headers", "wolf,1,2,3\nrat,1,1,1", "a column called name or ID"],
  ["a column twice", "ID,M,cost\na,1,1", '"M" and "cost" could both be cost'],
  ["a misspelt header", "ID,M,A,H,sped\na,1,1,1,1", '"sped" looks like the column speed'],
  ["a missing column", "ID,M,A\na,1,1", "Row 2, column health (missing)"],
  ["an open quote", 'ID,M\n"a,1', "Row 2 has a quotation mark"],
  ["a stray comma", "ID,M,A,H\na,1,1,1,000", "Row 2 has more cells"],
  ["two bad cells", "ID,M,A,H\na,x,1,1\n\nb,1,-1,1", /Row 2, column M: "x".*\n.*Row 4, column A: "-1"/],
  ["Latin-1", Uint8Array.of(0x49, 0x44, 0x0a, 0xe9), "Save it as CSV UTF-8"],
  ["a huge file", new Uint8Array(MAX_SHEET_BYTES + 1), "bytes at most"],
])("refuses %s", async (_, text, message) => {
  await expect(read(text)).rejects.toThrow(InputError);
  await expect(read(text)).rejects.toThrow("Cannot read my.csv");
  await expect(read(text)).rejects.toThrow(message);
});
