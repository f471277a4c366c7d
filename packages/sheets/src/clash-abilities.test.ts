import { clash } from "@deckwright/engine";
import { bytesOf, read } from "@deckwright/testing/sheet-files";
import { expect, test } from "vitest";
import { detectGame } from "./index.ts";

test.each([
  ["keywords", "Fears fire"],
  ["keywords", "Charge"],
  ["abilities", "heavy"],
  ["effects", "Explodes when it dies: big boom"],
  ["effects", "summon 2 friends"],
  ["effects", "word ".repeat(200)],
  ["effects", "#REF!"],
  ["shield", "wooden"],
  ["deploySeconds", "slow"],
])("a designer's own words under %s leave their card unmodelled, and the sheet opens", async (header, words) => {
  const { coverage } = await read(`ID,M,A,H,${header}\nodd,1,1,1,${words}\nplain,1,1,1,`, {}, clash);
  expect(coverage).toEqual({ inSheet: 2, played: 2, unmodelled: ["odd"] });
});

test("abilities may span numbered columns, and a second shield is no reason to stop", async () => {
  const sheet = "ID,M,A,H,Keyword 1,Keyword 2,shield,Shield (points)\nox,1,1,1,jump,heavy,5,\nodd,1,1,1,,,5,9";
  const { cards, coverage } = await read(sheet, {}, clash);
  expect(cards[0]).toMatchObject({ keywords: expect.stringMatching(/^jump.+heavy$/), shield: 5 });
  expect(coverage.unmodelled).toEqual(["odd"]);
});

test("a slip names the card and the word, and is an error once a token shows that the columns are ours", async () => {
  const sheet = "ID,type,M,A,H,keywords\nox,troop,1,1,1,hevy";
  const named = /"ox" has "hevy".*Did you mean "heavy"/;
  expect((await read(sheet, {}, clash)).origins[0].unmodelled).toMatch(named);
  await expect(read(`${sheet}\ncalf,token,,1,1,`, {}, clash)).rejects.toThrow(named);
});

test.each([
  ["clash", "type,range,speed,hitSeconds,keywords,effects", "token,1,1,1,jump,heal 1"],
  ["clash", "type,keywords,effects", "troop,jump,heal 1"],
  ["duel", "keywords", "guard"],
  ["duel", "type", "token"],
  ["duel", "type,keywords,effects,shield", "token,guard,draw 1,2"],
  ["duel", "type,keywords,effects,speed", "token,guard,draw 1,2"],
])("a sheet for %s is known by %s", async (name, headers, cells) => {
  expect((await detectGame(bytesOf(`ID,M,A,H,${headers}\nx,1,1,1,${cells}`), "my.csv")).name).toBe(name);
});
