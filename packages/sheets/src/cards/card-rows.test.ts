import { type CardRules, clash, duel } from "@deckwright/engine";
import { read, stats } from "@deckwright/testing/sheet-files";
import { expect, test } from "vitest";
import { cardsText } from "../index.ts";

test.each([",,0,,", ",creature,0,0,0", ",,0.00,FALSE,-", "0,0,0,0,0", ",,#N/A,#DIV/0!,"])(
  "passes over the filled-down row %j",
  async (row) => {
    const sheet = await read(`name,type,M,A,H\nCat,,1,2,3\n${row}\n${row}`);
    expect(stats(sheet)).toEqual(["Cat 1 2/3"]);
    expect(sheet.coverage.inSheet).toBe(1);
    expect(sheet.notices).toEqual(["Passed over rows with no name, and only zeros or defaults: 3, 4."]);
  },
);

test("passes over spare IDs and defaults, however many, but not a card that only lacks its name", async () => {
  const head = "ID,name,M,A,H,count,speed,flying\n1,Cat,1,2,3,,,\n";
  expect(stats(await read(head + "2,,0,0,0,1,1.2,FALSE\n".repeat(5001), {}, clash))).toEqual(["Cat 1 2/3"]);
  await expect(read(`${head},,1,1,1,,,`, {}, clash)).rejects.toThrow("needs a name");
  await expect(read(`${head},,0,0,0,4,,`, {}, clash)).rejects.toThrow("needs a name");
});

test("reads copies as people type them", async () => {
  const typed = ["x2", "2x", "× 3", "2 copies", "max 4", "0", "cut", "", "-", "Unlimited", "any", "∞", "no limit"];
  const rows = typed.map((text, i) => `c${i},${text},1,1,1`);
  const { cards } = await read(`ID,Qty,M,A,H\nSmall ones,13,,,\n${rows.join("\n")}\n,13,,,`);
  expect(cards.map(({ copies }) => copies)).toEqual([2, 2, 3, 2, 4, 0, 0, ...Array(6).fill(undefined)]);
  await expect(read("ID,Qty,M,A,H\nx,2-3,1,1,1")).rejects.toThrow('column Qty: "2-3"');
});

test("asks whether a Clash sheet's Qty counts units or copies, unless it has both", async () => {
  const file = "ID,Qty,M,A,H\nants,3,1,1,1";
  await expect(read(file, {}, clash)).rejects.toThrow("--column count=Qty or --column copies=Qty");
  const [units] = (await read(file, { column: { count: "Qty" } }, clash)).cards;
  expect(units).toMatchObject({ count: 3 });
  expect(units).not.toHaveProperty("copies");
  expect((await read(file, { column: { copies: "Qty" } }, clash)).cards).toMatchObject([{ count: 1, copies: 3 }]);
  const both = await read("ID,Qty,count,M,A,H\nants,2,3,1,1,1", {}, clash);
  expect(both.cards).toMatchObject([{ count: 3, copies: 2 }]);
});

test("a cut card's rules need no reading, unless a card in play summons it", async () => {
  const file = `ID,qty,M,A,H,keywords,effects,text
old,0,1,1,1,Floating,,It floats.
draft,0,X,1,1,,,
egg,0,1,1,1,,,It hatches.
hen,2,1,1,1,,summon 1 egg,`;
  expect((await read(file)).coverage).toEqual({ inSheet: 3, played: 3, unmodelled: ["egg", "hen"] });
  await expect(read(file.replace("summon 1 egg", "summon 1 old"))).rejects.toThrow('"Floating" is not known');
});

test("writes a column of copies only if a card has some", async () => {
  const headers = async (copies: string) =>
    cardsText(duel.cards as CardRules, (await read(`ID,M,A,H,qty\nx,1,1,1,${copies}`)).cards).split("\n")[0];
  expect(await headers("")).toBe("ID,name,type,M,A,H,keywords,effects");
  expect(await headers("0")).toBe("ID,name,type,M,A,H,keywords,effects,copies");
});

test("neither advises nor takes two meanings for one key", async () => {
  const file = "ID,Gold,Price,Dmg,Life\nx,1,2,3,4";
  await expect(read(file)).rejects.toThrow(/add: --column attack=Dmg --column health=Life$/m);
  await expect(read(file, { column: { cost: "Gold", mana: "Price" } })).rejects.toThrow('both "Gold" and "Price"');
  await expect(read(file, { keyword: { Sly: "ward", sly: "guard" } })).rejects.toThrow('both "ward" and "guard"');
});
