import { bytesOf, read, workbook } from "@deckwright/testing/sheet-files";
import { expect, test } from "vitest";
import { readDecks } from "./index.ts";

const { cards } = await read("ID,name,M,A,H\nc,Barn Cat,1,1,1\ne,Elk,1,1,1\nt1,Twin,1,1,1\nt2,Twin,1,1,1");
const decks = (file: string | Uint8Array) => readDecks(bytesOf(file), "decks.csv", cards);

test.each([
  "deck,card,count\nRush,c,2\nWall,e,\nRush,Elk,1",
  "My decks\nDeck Name;Card Name;Qty\nRush;;\n;barn cat;2,0\n;ELK;1\n;Total;3\nWall;Elk;1",
  'deck,cards\nRush,"c, c, Elk,"\nWall,e;',
  '[{"name":"Rush","cards":["c","c","e"]},{"name":"Wall","cards":["e"]}]',
  workbook({
    Cards: [
      ["name", "M"],
      ["Elk", 1],
    ],
    Decks: [
      ["deck", "card"],
      ["Rush", "c"],
      [null, "c"],
      [null, "e"],
      ["Wall", "e"],
    ],
  }),
])("reads decks (%#)", async (file) => {
  expect(await decks(file)).toEqual([
    { name: "Rush", cards: ["c", "c", "e"] },
    { name: "Wall", cards: ["e"] },
  ]);
});

test("lists all that is wrong", async () => {
  await expect(decks("deck,card,count\nRush,Barn Cta,1\nRush,Twin,1\nRush,e,-2")).rejects.toThrow(
    /Row 2.*Did you mean "Barn Cat".*\n.*Row 3.*"t1" or "t2".*\n.*Row 4, column count/,
  );
  await expect(decks("deck,card,count\nRush,,2")).rejects.toThrow("Row 2, column card: It needs a card.");
  await expect(decks("deck,card,no of copies\nRush,e,2")).rejects.toThrow("looks like the column count");
});
