import { duel } from "@deckwright/engine";
import { expect, test } from "vitest";
import { type SheetOptions, surveySheet } from "./index.ts";

const survey = (text: string, options?: SheetOptions) =>
  surveySheet(duel, new TextEncoder().encode(text), "set", options);
const CAT = '{"name":"Cat","M":1,"A":2,"H":3}';

test.each([
  ["two columns for one key", "name,M,A,Def,HP\nCat,1,2,9,3", { column: { health: "HP" } }],
  ["a missing column", "name,M,A,Zest\nCat,1,2,3", { column: { health: "Zest" } }],
  ["no names", "Tier,M,A,H\nCat,1,2,3", { column: { name: "Tier" } }],
  ["a lookalike", "name,M,A,H,Tags\nCat,1,2,3,guard", { ignoreColumn: ["Tags"] }],
  ["a keyword of one's own", "name,M,A,H,keywords\nCat,1,2,3,Zappy", { keyword: { Zappy: "lethal" } }],
  ["a bad row", "name,M,A,H\nCat,1,2,3\nDog,2 blood,1,1", { lenient: true }],
  ["two tabs", `{"old":[${CAT},${CAT}],"new":[${CAT}]}`, { sheet: "new" }],
])("offers a choice that settles %s, and names no flag", async (_, text, choice) => {
  const { sheet, doubts } = await survey(text);
  expect(sheet).toBeNull();
  expect(doubts.flatMap(({ choices }) => choices)).toContainEqual(choice);
  expect(JSON.stringify(doubts)).not.toContain("--");
  expect((await survey(text, choice)).sheet?.cards).toMatchObject([{ name: "Cat", cost: 1, attack: 2, health: 3 }]);
});

test("gives a file that is no sheet as a doubt with no choice", async () => {
  expect((await survey("%PDF-1.7")).doubts).toEqual([{ message: expect.stringContaining("It is a PDF"), choices: [] }]);
});
