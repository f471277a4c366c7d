// A small case of each kind of fault that large input has shown. `pnpm fuzz` holds the full-size ones.
import { createRules, duel, fish, parseReplay, Table, writeReplay } from "@deckwright/engine";
import { editSheet, readDecks, readSheet } from "@deckwright/sheets";
import { writeBook } from "@deckwright/sheets/testing";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, it } from "vitest";
import { times } from "../times.ts";

const imps = (count, more = {}) =>
  times(count, (i) => ({ id: `c${i}`, name: "Imp", cost: 1, attack: 1, health: 1, ...more }));
const read = (text, name = "my.csv") => readSheet(duel, strToU8(text), name);
const refusal = (cards) => {
  try {
    createRules(duel, { cards });
  } catch (error) {
    return error.message.split("\n");
  }
};

it("a refusal lists 200 problems, and seeks a likely spelling for the first 50", () => {
  const lines = refusal(imps(203, { effects: "summon 1 cc1" }));
  expect(lines).toHaveLength(201);
  expect(lines[200]).toBe("And 3 more.");
  expect(lines.filter((line) => line.includes("Did you mean"))).toHaveLength(50);
});

it("a cell of too many words is one problem", () => {
  expect(refusal(imps(1, { keywords: "x,".repeat(51) }))).toEqual([
    'Card "c0", keywords: This lists 51 words, and the limit is 50.',
  ]);
});

it("a name that many cards share is refused with a few of their IDs", async () => {
  await expect(readDecks(strToU8("deck,card\nd,Imp"), "decks.csv", imps(100))).rejects.toThrow('"c11", and 88 more');
});

it("a letter keeps 30 accents", async () => {
  const { cards } = await read(`name,cost,attack,health\nx${"\u0301".repeat(60)},1,1,1`);
  expect(cards[0].name).toBe(`x${"\u0301".repeat(30)}`);
});

it("a JSON sheet has a limit on depth and on tabs", async () => {
  await expect(read(`${'{"a":'.repeat(101)}1${"}".repeat(101)}`, "my.json")).rejects.toThrow("nest more than 100 deep");
  await expect(read(`{${times(1001, (i) => `"t${i}":[{"name":"a"}]`)}}`, "my.json")).rejects.toThrow(
    "limit of 1000 tabs",
  );
});

it("damage to a workbook is refused, whether reading or editing meets it", async () => {
  const parts = unzipSync(
    await writeBook("xlsx", [
      ["name", "cost", "attack", "health"],
      ["Imp", 1, 1, 1],
    ]),
  );
  const damaged = (path, from, to) =>
    readSheet(duel, zipSync({ ...parts, [path]: strToU8(strFromU8(parts[path]).replace(from, to)) }), "my.xlsx");
  const sheet = await damaged("[Content_Types].xml", "</Types>", "<Override ></Types>");
  await expect(editSheet(sheet, [{ id: "imp", column: "cost", after: 2 }], "my.xlsx")).rejects.toThrow(
    "workbook is damaged",
  );
  await expect(damaged("xl/workbook.xml", "<sheet ", `<sheet ${" ".repeat(10_001)}`)).rejects.toThrow(
    "workbook is damaged",
  );
});

it("a replay's card may not nest without end", () => {
  const good = writeReplay(new Table(fish, { rules: createRules(fish), seed: "1" }));
  const deep = good.replace('"cards": [', `"cards": [{"x":${"[".repeat(20_000)}${"]".repeat(20_000)}}`);
  expect(() => parseReplay(deep)).toThrow('The replay is damaged: "cards"');
});
